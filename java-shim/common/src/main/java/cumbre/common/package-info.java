/** All that the hosts share. Nothing here imports a server, and nothing here knows a rule of the game. */
@NullMarked
package cumbre.common;

import org.jspecify.annotations.NullMarked;
