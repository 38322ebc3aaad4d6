plugins { id("cumbre.java") }

dependencies {
    // Cumbre's jar has these classes, so an addon's must not.
    compileOnly(project(":api"))
    // An addon of your own has Paper's or Spigot's API here.
    compileOnly(project(":bukkit-floor"))
}

tasks.jar { archiveFileName = "prospector.jar" }
