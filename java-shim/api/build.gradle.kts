plugins { id("cumbre.java") }

dependencies { compileOnly(project(":bukkit-floor")) }

tasks.compileJava { options.compilerArgs.add("-Xdoclint:all/protected") }

tasks.jar { from(rootDir.resolve("LICENSE")) { into("META-INF") } }
