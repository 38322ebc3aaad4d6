plugins { id("cumbre.java") }

tasks.compileJava { options.compilerArgs.add("-Xdoclint:all/protected") }
