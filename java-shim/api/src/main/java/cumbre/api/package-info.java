/** What addons compile against. Start from {@link cumbre.api.Cumbre}. */
@NullMarked
package cumbre.api;

import org.jspecify.annotations.NullMarked;
