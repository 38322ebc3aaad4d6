package cumbre.common;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.function.Function;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.tag.Tag;
import net.kyori.adventure.text.minimessage.tag.resolver.ArgumentQueue;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.kyori.adventure.text.serializer.json.JSONOptions;
import net.kyori.adventure.text.serializer.legacy.LegacyComponentSerializer;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.jspecify.annotations.Nullable;

/** Reads the engine's markup, and writes the forms of text that servers take. */
public final class Texts {
    /** Minecraft 1.21.4, which silently drops hovers and clicks that are written in any later form. */
    private static final int OLDEST_DATA_VERSION = 4189;

    private static final String CHOSEN = "<text:";
    private static final String PLACEHOLDER = "<placeholder:";

    private static final MiniMessage MARKUP = MiniMessage.builder()
            .editTags(tags -> tags.tag("part", Tag.styling(style -> {}))
                    .tag(
                            "text",
                            (arguments, context) ->
                                    Tag.selfClosingInserting(Component.text(inert(decoded(arguments))))))
            .build();

    private static final LegacyComponentSerializer LEGACY = LegacyComponentSerializer.builder()
            .character(LegacyComponentSerializer.SECTION_CHAR)
            .hexColors()
            .useUnusualXRepeatedCharacterHexFormat()
            .build();

    private static final Stencils STENCILS = new Stencils(Texts::parse);

    private Texts() {}

    /** {@code placeholders} gives the reader's value for a name, with {@code §} codes, or null if it has none. */
    public static Component render(String markup, Function<String, @Nullable String> placeholders) {
        if (!hasPlaceholder(markup)) {
            return STENCILS.draw(markup);
        }
        // MiniMessage resolves every tag twice, and another plugin's placeholder can be slow.
        var filled = new HashMap<String, Component>();
        return MARKUP.deserialize(
                markup,
                TagResolver.resolver(
                        "placeholder",
                        (arguments, context) -> Tag.selfClosingInserting(
                                filled.computeIfAbsent(decoded(arguments), name -> fill(name, placeholders)))));
    }

    public static String json(Component text) {
        return Json.WRITER.serialize(text);
    }

    /** With {@code §} codes, and a hex colour as {@code §x§r§r§g§g§b§b}. */
    public static String legacy(Component text) {
        return LEGACY.serialize(text);
    }

    public static String plain(Component text) {
        return PlainTextComponentSerializer.plainText().serialize(text);
    }

    static boolean hasPlaceholder(String markup) {
        return markup.contains(PLACEHOLDER);
    }

    static Component parse(String markup) {
        return MARKUP.deserialize(markup);
    }

    /** What a player chose, if the tag in this range holds that. */
    static @Nullable String chosenIn(String markup, int from, int to) {
        int digits = from + CHOSEN.length();
        boolean holds = markup.startsWith(CHOSEN, from) && markup.charAt(to - 1) == '>' && (to - digits) % 2 == 1;
        return holds && markup.substring(digits, to - 1).chars().allMatch(HexFormat::isHexDigit)
                ? inert(decoded(markup.substring(digits, to - 1)))
                : null;
    }

    private static Component fill(String name, Function<String, @Nullable String> placeholders) {
        String value = placeholders.apply(name);
        return value == null ? Component.text(inert("%" + name + "%")) : LEGACY.deserialize(value);
    }

    /** Clients obey a {@code §} wherever they find one, and nothing escapes it. */
    private static String inert(String text) {
        return text.replace("§", "");
    }

    private static String decoded(ArgumentQueue arguments) {
        return decoded(arguments.hasNext() ? arguments.pop().value() : "");
    }

    private static String decoded(String hex) {
        return new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
    }

    /** Apart, so that only a host that writes JSON pays for loading Gson. */
    private static final class Json {
        static final GsonComponentSerializer WRITER = GsonComponentSerializer.builder()
                .options(JSONOptions.byDataVersion().at(OLDEST_DATA_VERSION))
                .build();
    }
}
