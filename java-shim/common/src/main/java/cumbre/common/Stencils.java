package cumbre.common;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import org.jspecify.annotations.Nullable;

/**
 * Draws markup without parsing it each time. Lines mostly differ in the words between their tags, so the tags are parsed
 * once, with a gap for each run of words, and the gaps are filled in.
 */
final class Stencils {
    /** Of all the outlines that are kept. Their components take about twenty bytes for each. */
    static final int MOST_CHARACTERS = 400_000;

    private static final char GAP = '\0';
    private static final String PROBE = "ab";

    private final Function<String, Component> parser;
    private final Map<String, Stencil> known = new ConcurrentHashMap<>();
    private final AtomicInteger characters = new AtomicInteger();

    /** It cannot be filled if a tag depends on the words, as a gradient does. */
    private record Stencil(Component parsed, boolean canBeFilled) {}

    Stencils(Function<String, Component> parser) {
        this.parser = parser;
    }

    Component draw(String markup) {
        var words = new ArrayList<String>();
        String outline = outline(markup, words);
        Stencil stencil = outline == null ? null : stencil(outline);
        return stencil != null && stencil.canBeFilled()
                ? fill(stencil.parsed(), words.iterator())
                : stencil(markup).parsed();
    }

    /** Null where only the parser can tell words from tags: with an escape, or a quote inside a tag. */
    private static @Nullable String outline(String markup, List<String> words) {
        if (markup.indexOf('\\') >= 0 || markup.indexOf(GAP) >= 0) {
            return null;
        }
        var tags = new StringBuilder(markup.length());
        for (int from = 0; from < markup.length(); ) {
            boolean isTag = markup.charAt(from) == '<';
            int found = markup.indexOf(isTag ? '>' : '<', from);
            int to = found < 0 ? markup.length() : isTag ? found + 1 : found;
            String word = isTag ? Texts.chosenIn(markup, from, to) : markup.substring(from, to);
            if (word == null) {
                tags.append(markup, from, to);
            } else {
                words.add(word);
                tags.append(GAP);
            }
            from = to;
        }
        String outline = tags.toString();
        return outline.indexOf('\'') < 0 && outline.indexOf('"') < 0 ? outline : null;
    }

    private Stencil stencil(String outline) {
        Stencil stencil = known.get(outline);
        if (stencil == null) {
            Component parsed = parser.apply(outline);
            String probed = outline.replace(String.valueOf(GAP), PROBE);
            var probes = Collections.nCopies(outline.length(), PROBE).iterator();
            stencil = new Stencil(
                    parsed, probed.equals(outline) || fill(parsed, probes).equals(parser.apply(probed)));
            if (characters.addAndGet(outline.length()) > MOST_CHARACTERS) {
                known.clear();
                characters.set(outline.length());
            }
            known.put(outline, stencil);
        }
        return stencil;
    }

    private static Component fill(Component open, Iterator<String> words) {
        Component own = open instanceof TextComponent text ? text.content(fill(text.content(), words)) : open;
        if (open.children().isEmpty()) {
            return own;
        }
        var children = new ArrayList<Component>(open.children().size());
        for (Component child : open.children()) {
            children.add(fill(child, words));
        }
        return own.children(children);
    }

    private static String fill(String open, Iterator<String> words) {
        if (open.length() == 1 && open.charAt(0) == GAP) {
            return words.next();
        }
        var filled = new StringBuilder();
        int from = 0;
        for (int gap = open.indexOf(GAP); gap >= 0; from = gap + 1, gap = open.indexOf(GAP, from)) {
            filled.append(open, from, gap).append(words.next());
        }
        return from == 0 ? open : filled.append(open, from, open.length()).toString();
    }
}
