/** Shows that a built jar works on the system that runs this, with nothing but Java. */
@NullMarked
package cumbre.loadcheck;

import org.jspecify.annotations.NullMarked;
