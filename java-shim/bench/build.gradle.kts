plugins {
    id("cumbre.java")
    application
}

dependencies {
    implementation(project(":common"))
    implementation(libs.jmh.core)
    implementation(libs.snakeyaml)
    annotationProcessor(libs.jmh.processor)
}

tasks.withType<JavaCompile>().configureEach { options.release = 25 }

// JMH's processor claims none of the annotations that it reads.
tasks.compileJava { options.compilerArgs.add("-Xlint:-processing") }

tasks.processResources { from(rootDir.resolve("resources/vocabulary")) { into("vocabulary") } }

application {
    mainClass = "cumbre.bench.Main"
    // JMH hands these on to its forks. Servers are advised to touch their heap at the start too.
    applicationDefaultJvmArgs =
        listOf("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
}
