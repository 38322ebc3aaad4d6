// The Java side of the boundary, which cargo generates from rust-core/src/model. It is exempt from the lints.
plugins { `java-library` }

val generated = rootDir.resolve(providers.gradleProperty("cumbre.protocol").get())

require(generated.isDirectory) { "$generated does not exist. Build with ./dev, which generates it." }

sourceSets.main { java.setSrcDirs(listOf(generated)) }

tasks.compileJava { options.release = 21 }
