import java.util.zip.CRC32

plugins { id("cumbre.java") }

dependencies {
    api(project(":api"))
    api(project(":protocol"))
    api(libs.adventure.api)
    implementation(libs.adventure.gson)
    implementation(libs.adventure.legacy)
    implementation(libs.adventure.minimessage)
    implementation(libs.adventure.plain)
    testImplementation(libs.awaitility)
}

tasks.processResources {
    from(rootDir.resolve(providers.gradleProperty("cumbre.native").get())) { into("natives") }
    val natives = destinationDir.resolve("natives")
    doLast {
        for (library in natives.walk().filter { it.isFile && it.extension != "crc32" }.toList()) {
            File("$library.crc32").writeText(CRC32().apply { update(library.readBytes()) }.value.toString())
        }
    }
}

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
