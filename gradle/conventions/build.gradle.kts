// Java rather than Kotlin scripts, because the kotlin-dsl plugin is not on Maven Central.
plugins { `java-gradle-plugin` }

dependencies {
    implementation(libs.errorprone.plugin)
    implementation(libs.spotless.plugin)
    implementation(libs.xz)
}

tasks.compileJava { options.compilerArgs.addAll(listOf("-Xlint:all,-classfile", "-Werror")) }

gradlePlugin.plugins.create("java") {
    id = "cumbre.java"
    implementationClass = "cumbre.gradle.JavaConventions"
}
