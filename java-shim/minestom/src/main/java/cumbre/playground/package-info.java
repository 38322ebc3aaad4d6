/** A small server to try Cumbre on: what vanilla would do and Minestom leaves out, and nothing of Cumbre's rules. */
@NullMarked
package cumbre.playground;

import org.jspecify.annotations.NullMarked;
