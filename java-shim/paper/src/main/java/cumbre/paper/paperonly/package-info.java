/** Calls that Spigot lacks. Nothing here is loaded before the server is known to be Paper. */
@NullMarked
package cumbre.paper.paperonly;

import org.jspecify.annotations.NullMarked;
