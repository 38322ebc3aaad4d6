/** The Paper and Spigot plugin: listeners turn what happens into events, and effects are carried out. It has no rules. */
@NullMarked
package cumbre.paper;

import org.jspecify.annotations.NullMarked;
