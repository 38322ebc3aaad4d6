@NullMarked
package cumbre.example;

import org.jspecify.annotations.NullMarked;
