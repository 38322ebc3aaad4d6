pluginManagement {
    repositories { mavenCentral() }
    includeBuild("gradle/conventions")
}

dependencyResolutionManagement {
    repositories { mavenCentral() }
}

rootProject.name = "cumbre"

for (name in listOf("protocol", "api", "common", "minestom", "bukkit-floor", "paper", "paper-check", "bench")) {
    include(name)
    project(":$name").projectDir = file("java-shim/$name")
}
