import cumbre.gradle.PackNatives

plugins { id("cumbre.java") }

dependencies {
    api(project(":api"))
    api(project(":protocol"))
    api(libs.adventure.api)
    implementation(libs.adventure.gson)
    implementation(libs.adventure.legacy)
    implementation(libs.adventure.minimessage)
    implementation(libs.adventure.plain)
    implementation(libs.xz)
    testImplementation(libs.awaitility)
}

val packNatives by tasks.registering(PackNatives::class) {
    libraries = rootDir.resolve(providers.gradleProperty("cumbre.native").get())
    archives = layout.buildDirectory.dir("packed-natives")
}

tasks.processResources { from(packNatives) { into("natives") } }

tasks.processTestResources { from(rootDir.resolve("resources/vocabulary")) { into("vocabulary") } }

tasks.test {
    systemProperty("cumbre.drills", true)
    // How long the eight threads play, for the long run, which prints its counts.
    providers.gradleProperty("cumbre.seconds").orNull?.let {
        systemProperty("cumbre.seconds", it)
        testLogging.showStandardStreams = true
    }
    if (System.getProperty("os.name") != "Linux") useJUnitPlatform { excludeTags("procfs") }
}
