/** Times the engine from Java, through the calls that the listeners make. */
@NullMarked
package cumbre.bench;

import org.jspecify.annotations.NullMarked;
