import java.util.zip.ZipFile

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

// The relocated libraries' jars hold no licence, but each of their source files opens with it.
val javaNotices by tasks.registering {
    val published = configurations.runtimeClasspath.get().incoming.artifactView {
        withVariantReselection()
        attributes {
            attribute(Category.CATEGORY_ATTRIBUTE, objects.named(Category.DOCUMENTATION))
            attribute(DocsType.DOCS_TYPE_ATTRIBUTE, objects.named(DocsType.SOURCES))
        }
        componentFilter { it is ModuleComponentIdentifier && it.group in listOf("net.kyori", "org.tukaani") }
    }.files
    val generated = rootDir.resolve(providers.gradleProperty("cumbre.protocol").get()).resolve("com/novi/serde/Bytes.java")
    val notices = layout.buildDirectory.file("java-libraries.txt")
    inputs.files(published, generated)
    outputs.file(notices)
    doLast {
        val sources = published.associate { jar ->
            jar.name.removeSuffix("-sources.jar") to ZipFile(jar).use { zip ->
                val source = zip.entries().asSequence().first { it.name.endsWith(".java") && "-info" !in it.name }
                zip.getInputStream(source).reader().readText()
            }
        } + ("The Java runtime of serde-generate (rust-crates.txt has the Apache License)" to generated.readText())
        val headers = sources.mapValues { it.value.substringBefore("\npackage ") }
        check(headers.size > 1 && headers.values.all { "Copyright" in it }) { "A library's sources lack their notice." }
        notices.get().asFile.writeText(headers.entries.joinToString("\n") { "== ${it.key}\n\n${it.value}" })
    }
}

tasks.shadowJar {
    archiveFileName = "cumbre.jar"
    // Without this, Paper remaps the jar at each start.
    manifest.attributes("paperweight-mappings-namespace" to "mojang")

    // Spigot has no Adventure, and Paper's version of it changes. Every server has Gson.
    relocate("net.kyori", "cumbre.shaded.kyori")
    relocate("com.novi", "cumbre.shaded.novi")
    relocate("org.tukaani", "cumbre.shaded.tukaani")
    dependencies {
        exclude(dependency("com.google.*:.*"))
        exclude(dependency("org.jspecify:.*"))
    }
    addMultiReleaseAttribute = false
    exclude("module-info.class", "META-INF/versions/**")
    filesMatching("META-INF/services/**") { duplicatesStrategy = DuplicatesStrategy.INCLUDE }
    mergeServiceFiles()

    from(rootDir.resolve("LICENSE")) { into("META-INF") }
    // A release names the folder of its native code's notices.
    providers.gradleProperty("cumbre.notices").orNull?.let { into("META-INF/notices") { from(it, javaNotices) } }
}

tasks.test {
    val agent: FileCollection = mockitoAgent
    jvmArgumentProviders.add(CommandLineArgumentProvider { listOf("-javaagent:${agent.singleFile}", "-Xshare:off") })
}
