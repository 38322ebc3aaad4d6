package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Sight;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One message on its way to its readers, in any of their lanes. It is drawn once, unless it has a placeholder. */
final class Showing {
    private final Placeholders placeholders;
    private final Sight sight;
    private final boolean isShared;
    private volatile @Nullable Consumer<Avatar> shared;

    Showing(Placeholders placeholders, Effect.Show show) {
        this.placeholders = placeholders;
        this.sight = show.sight;
        this.isShared = show.to.size() > 1 && !hasPlaceholder(sight);
    }

    void reach(Avatar reader) {
        Consumer<Avatar> drawn = shared;
        if (drawn == null) {
            drawn = new Sights(placeholders, reader).draw(sight);
            if (isShared) {
                shared = drawn;
            }
        }
        drawn.accept(reader);
    }

    private static boolean hasPlaceholder(Sight sight) {
        return switch (sight) {
            case Sight.Chat chat ->
                chat.lines.stream().anyMatch(line -> Texts.hasPlaceholder(line.text + line.hover.orElse("")));
            case Sight.ActionBar bar -> Texts.hasPlaceholder(bar.text);
            case Sight.Title title -> Texts.hasPlaceholder(title.title + title.subtitle);
        };
    }
}
