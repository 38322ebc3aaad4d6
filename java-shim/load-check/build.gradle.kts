// Plays a built jar with no server: java -jar load-check.jar JAR FOLDER
plugins { id("cumbre.java") }

val builtJar by configurations.creating { isTransitive = false }

dependencies {
    // At run time these classes come from the jar that is checked.
    compileOnly(project(":common"))
    builtJar(project(":paper", "shadow"))
}

tasks.processResources { from(rootDir.resolve("resources/vocabulary")) { into("vocabulary") } }

tasks.jar {
    archiveFileName = "load-check.jar"
    manifest.attributes("Main-Class" to "cumbre.loadcheck.LoadCheck", "Enable-Native-Access" to "ALL-UNNAMED")
}

tasks.test {
    val jar: FileCollection = builtJar
    val check: FileCollection = files(tasks.jar)
    inputs.files(jar, check).withNormalizer(ClasspathNormalizer::class)
    jvmArgumentProviders.add(
        CommandLineArgumentProvider { listOf("-Dcumbre.jar=${jar.singleFile}", "-Dcumbre.check=${check.singleFile}") }
    )
    // In the POSIX locale, Java cannot name a file that has an accent.
    environment("LC_ALL", "C.UTF-8")
}
