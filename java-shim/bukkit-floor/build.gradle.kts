// The members of the server API that the plugin may use: what Spigot and Paper share from 1.21.4 on. The plugin compiles
// against these declarations, and they never ship. A constant's position in an enum here says nothing of the real one.
import net.ltgt.gradle.errorprone.errorprone

plugins { id("cumbre.java") }

// Its advice is about code that runs.
tasks.compileJava { options.errorprone.enabled = false }
