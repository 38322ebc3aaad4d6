plugins {
    id("cumbre.java")
    alias(libs.plugins.shadow)
}

val mockitoAgent by configurations.creating { isTransitive = false }

dependencies {
    implementation(project(":common"))
    compileOnly(project(":bukkit-floor"))

    testImplementation(project(":bukkit-floor"))
    testImplementation(libs.awaitility)
    testImplementation(libs.mockito)
    mockitoAgent(libs.mockito)
}

tasks.processResources {
    val fields = mapOf("version" to project.version.toString())
    inputs.properties(fields)
    from(rootDir.resolve("resources/plugin.yml")) { expand(fields) }
}

tasks.processTestResources { from(rootDir.resolve("resources/vocabulary")) { into("vocabulary") } }

tasks.shadowJar {
    archiveFileName = "cumbre.jar"
    // Without this, Paper remaps the jar at each start.
    manifest.attributes("paperweight-mappings-namespace" to "mojang")

    // Spigot has no Adventure, and Paper's version of it changes. Every server has Gson.
    relocate("net.kyori", "cumbre.shaded.kyori")
    relocate("com.novi", "cumbre.shaded.novi")
    dependencies {
        exclude(dependency("com.google.*:.*"))
        exclude(dependency("org.jspecify:.*"))
    }
    addMultiReleaseAttribute = false
    exclude("module-info.class", "META-INF/versions/*/module-info.class")
    filesMatching("META-INF/services/**") { duplicatesStrategy = DuplicatesStrategy.INCLUDE }
    mergeServiceFiles()
}

tasks.test {
    val agent: FileCollection = mockitoAgent
    jvmArgumentProviders.add(CommandLineArgumentProvider { listOf("-javaagent:${agent.singleFile}", "-Xshare:off") })
}
