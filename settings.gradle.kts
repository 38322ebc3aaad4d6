pluginManagement {
    repositories { mavenCentral() }
    includeBuild("gradle/conventions")
}

dependencyResolutionManagement {
    repositories { mavenCentral() }
}

rootProject.name = "cumbre"

val modules =
    listOf(
        "protocol", "api", "example-addon", "common", "minestom", "bukkit-floor", "paper", "paper-check", "load-check",
        "bench",
    )

for (name in modules) {
    include(name)
    project(":$name").projectDir = file("java-shim/$name")
}
