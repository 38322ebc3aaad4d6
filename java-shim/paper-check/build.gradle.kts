// Compiles the plugin against Paper's real API, and plays the built jar on MockBukkit: `paperCheck` tests it, and
// `paperBench` times it (--args names rows). `check` only formats this module.
//
//   -Pcumbre.paperApi=<folder>    jars of paper-api, its dependencies, PlaceholderAPI and VaultAPI, in place of repositories
//   -Pcumbre.paperVersion=1.21.4  without a folder: the oldest supported API, in place of the newest
import java.util.zip.ZipFile

plugins { id("cumbre.java") }

val folder = providers.gradleProperty("cumbre.paperApi").orNull?.let(rootDir::resolve)
val jars = folder?.let { fileTree(it) { include("*.jar") } }

fun FileTree.has(entry: String) = any { jar -> ZipFile(jar).use { it.getEntry(entry) != null } }

require(jars == null || jars.has("org/bukkit/Server.class")) { "No jar in $folder holds Paper's API." }

// Each MockBukkit runs on one version of the API. Dialogs came after the oldest.
val oldest =
    jars?.let { !it.has("io/papermc/paper/dialog/Dialog.class") }
        ?: (providers.gradleProperty("cumbre.paperVersion").orNull == "1.21.4")

// Exclusive, so that nothing which `check` resolves is looked for there.
fun RepositoryHandler.onlyFrom(url: String, vararg groups: String) = exclusiveContent {
    forRepository { maven(url) }
    filter { groups.forEach(::includeGroup) }
}

repositories {
    mavenCentral()
    if (jars == null) {
        onlyFrom("https://repo.papermc.io/repository/maven-public/", "io.papermc.paper", "com.mojang", "net.md-5")
        onlyFrom("https://repo.extendedclip.com/releases/", "me.clip")
    }
}

val serverApi = configurations.dependencyScope("serverApi")
val builtJar by configurations.creating { isTransitive = false }
val exampleJar by configurations.creating { isTransitive = false }

// Vault publishes to none of those repositories. Without its jar, the declarations of its three types stand in.
val vault by sourceSets.creating { java.setSrcDirs(listOf("../bukkit-floor/src/main/java")).include("net/milkbowl/**") }
val vaultApi = if (jars?.has("net/milkbowl/vault/economy/Economy.class") == true) files() else vault.output
val plugin by sourceSets.creating { java.setSrcDirs(listOf("../paper/src/main/java")) }
val paperCheck by testing.suites.creating(JvmTestSuite::class)
val paperBench by sourceSets.creating

configurations {
    named("vaultImplementation") { extendsFrom(serverApi.get()) }
    named("pluginImplementation") { extendsFrom(serverApi.get()) }
    named("paperCheckImplementation") { extendsFrom(serverApi.get(), testImplementation.get(), testRuntimeOnly.get()) }
}

dependencies {
    builtJar(project(":paper", "shadow"))
    exampleJar(project(":example-addon"))
    "pluginImplementation"(project(":common"))
    "pluginImplementation"(vaultApi)

    if (jars != null) {
        serverApi(jars)
    } else {
        serverApi(if (oldest) libs.paper.oldest else libs.paper.newest)
        serverApi(libs.placeholderapi)
    }

    "paperCheckImplementation"(project(":api"))
    "paperCheckImplementation"(vaultApi)
    "paperCheckImplementation"(if (oldest) libs.mockbukkit.oldest else libs.mockbukkit.newest) {
        exclude("io.papermc.paper")
    }
    "paperCheckImplementation"(libs.awaitility)
    "paperCheckImplementation"(libs.byte.buddy)
}

tasks.withType<JavaCompile>().configureEach {
    options.release = 25
    // Paper deprecates much of what it shares with Spigot, and its classes name annotations that it does not publish.
    options.compilerArgs.add("-Xlint:-deprecation,-classfile")
}

// The plugin carries its own Adventure, which has to come before the server's.
tasks.named<JavaCompile>("compilePluginJava") { classpath = classpath.minus(jars ?: files()) + (jars ?: files()) }

// PlaceholderAPI's published artifact holds bStats under its own name.
val forMockBukkit = listOf("-Dbstats.relocatecheck=false", "--sun-misc-unsafe-memory-access=allow")

tasks.named<Test>("paperCheck") {
    dependsOn(plugin.classesTaskName)
    val jar: FileCollection = builtJar
    val example: FileCollection = exampleJar
    inputs.files(jar, example).withNormalizer(ClasspathNormalizer::class)
    jvmArgumentProviders.add(
        CommandLineArgumentProvider { listOf("-Dcumbre.jar=${jar.singleFile}", "-Dcumbre.example=${example.singleFile}") }
    )
    systemProperty("cumbre.drills", true)
    jvmArgs(forMockBukkit + "-XX:TieredStopAtLevel=1")
    maxHeapSize = "1g"
    if (!System.getProperty("os.name").startsWith("Linux")) useJUnitPlatform { excludeTags("linux") }
}

// The jar comes last, so that the plugin.yml on the class path is PlaceholderAPI's.
paperBench.compileClasspath = paperCheck.sources.output + paperCheck.sources.compileClasspath + builtJar
paperBench.runtimeClasspath = paperBench.output + paperCheck.sources.runtimeClasspath + builtJar

tasks.register<JavaExec>("paperBench") {
    description = "Times the built jar's listeners and effect appliers on MockBukkit."
    classpath = paperBench.runtimeClasspath
    mainClass = "cumbre.papercheck.PaperBench"
    val jar: FileCollection = builtJar
    jvmArgumentProviders.add(CommandLineArgumentProvider { listOf("-Dcumbre.jar=${jar.singleFile}") })
    jvmArgs(forMockBukkit + listOf("--enable-native-access=ALL-UNNAMED", "-Xms1g", "-Xmx1g"))
}
