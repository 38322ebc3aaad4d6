plugins {
    // Loaded here once, because Spotless shares a service between the subprojects.
    id("cumbre.java") apply false
}

val crateVersion =
    providers.fileContents(layout.projectDirectory.file("Cargo.toml")).asText.map {
        Regex("""(?m)^version = "(.+)"$""").find(it)!!.groupValues[1]
    }

allprojects {
    group = "cumbre"
    version = crateVersion.get()
}
