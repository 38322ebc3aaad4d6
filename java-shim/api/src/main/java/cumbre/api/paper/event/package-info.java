/** What a player is about to do, which a listener can cancel. */
@NullMarked
package cumbre.api.paper.event;

import org.jspecify.annotations.NullMarked;
