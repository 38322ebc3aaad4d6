plugins {
    id("cumbre.java")
    application
}

dependencies {
    implementation(project(":common"))
    implementation(libs.minestom)
    implementation(libs.picocli)
    implementation(libs.slf4j.simple)
}

tasks.withType<JavaCompile>().configureEach { options.release = 25 }

application {
    applicationName = "playground"
    mainClass = "cumbre.playground.Main"
    applicationDefaultJvmArgs =
        listOf("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow", "-Dstdout.encoding=UTF-8")
}

val vocabulary = rootProject.layout.projectDirectory.dir("resources/vocabulary")
val config = rootProject.layout.projectDirectory.dir("resources/config")

tasks.test {
    inputs.dir(vocabulary).withPathSensitivity(PathSensitivity.RELATIVE)
    inputs.dir(config).withPathSensitivity(PathSensitivity.RELATIVE)
    systemProperty("cumbre.vocabulary", vocabulary.asFile)
    systemProperty("cumbre.config", config.asFile)
}

tasks.register<JavaExec>("writeVocabulary") {
    description = "Rewrites resources/vocabulary from the registries of this version of Minestom."
    classpath = sourceSets.test.get().runtimeClasspath
    mainClass = "cumbre.minestom.VocabularyFiles"
    systemProperty("cumbre.vocabulary", vocabulary.asFile)
}
