/** The part of the addon API that takes the server's own types, on Paper and Spigot. */
@NullMarked
package cumbre.api.paper;

import org.jspecify.annotations.NullMarked;
