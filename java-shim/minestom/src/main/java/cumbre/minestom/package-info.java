/** The engine on Minestom: events in, effects out. It adds none of a server's own behaviour. */
@NullMarked
package cumbre.minestom;

import org.jspecify.annotations.NullMarked;
