package cumbre.bench;

import cumbre.bench.Stopwatch.Kind;
import cumbre.common.Menu;
import cumbre.common.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Types every command that {@code /cumbre help} lists, with the arguments that completion offers, and clicks in each
 * menu. One member of each alliance types all forms of a command in turn, so that a confirmation follows its question.
 */
final class EveryCommand {
    /** What completion cannot offer. */
    private static final Map<String, String> WORDS =
            Map.of("<name>", "Summit", "[name]", "Summit", "<message>", "Hello", "<id>", "quarry", "<share>", "50%");

    /** These take away what the others are timed on. */
    private static final List<String> LAST = List.of("alliance disband", "alliances disband", "mines delete", "season");

    private final Crowd crowd;
    private final Stopwatch stopwatch;
    private final Map<String, Integer> members = new HashMap<>(Map.of("alliance", 0));

    EveryCommand(Crowd crowd, Stopwatch stopwatch) {
        this.crowd = crowd;
        this.stopwatch = stopwatch;
    }

    void time() {
        for (List<String> usage : usages()) {
            int member = members.computeIfAbsent(usage.get(1), first -> members.size());
            for (int alliance = 0; alliance < Alliances.COUNT; alliance++) {
                List<Bot> allies = Alliances.members(crowd, alliance);
                type(usage, allies.get(member), allies.get(Alliances.SIZE - 1 - member));
            }
        }
    }

    /** Each as words, of which the first is {@code cumbre}. */
    private List<List<String>> usages() {
        var lines = new ArrayList<String>();
        crowd.bots[0].overhear(line -> lines.add(Texts.plain(line)));
        crowd.engine.command(crowd.ids[0], "cumbre help");
        crowd.bots[0].overhear(line -> {});
        Checks.require(lines.size() > 1, "/cumbre help lists nothing");
        return lines.stream()
                .filter(line -> line.startsWith("/"))
                .map(line -> line.replaceAll("^/(cumbre )?| - .*| \\[--id order]", ""))
                .sorted(Comparator.comparing(usage -> LAST.stream().anyMatch(usage::startsWith)))
                .map(usage -> List.of(("cumbre " + usage).split(" ")))
                .toList();
    }

    private void type(List<String> usage, Bot typist, Bot other) {
        String name = "/" + String.join(" ", usage.subList(1, usage.size()));
        var line = new StringBuilder(usage.getFirst());
        for (String word : usage.subList(1, usage.size())) {
            line.append(' ');
            boolean isArgument = word.startsWith("<") || word.startsWith("[");
            line.append(isArgument ? fill(word, line.toString(), typist, other) : word);
            // /stats, /market and the like cost most as they are usually typed.
            if (word.startsWith("[")
                    && line.lastIndexOf(" ")
                            == "cumbre ".length() + usage.get(1).length()) {
                send("/" + usage.get(1), "cumbre " + usage.get(1), typist);
            }
        }
        send(name, line.toString(), typist);
    }

    private String fill(String argument, String before, Bot typist, Bot other) {
        var offered = new ArrayList<String>();
        String name = before.replaceAll("Player\\d+", "<player>") + argument;
        stopwatch.time(Kind.COMPLETION, name, () -> offered.addAll(crowd.engine.complete(typist.id(), before)));
        if (argument.contains("player")) {
            return other.name();
        }
        return argument.contains("max")
                ? "max"
                : offered.stream().findFirst().orElse(WORDS.getOrDefault(argument, "1"));
    }

    private void send(String name, String line, Bot typist) {
        typist.closeMenu();
        follow(Kind.COMMAND, name, typist, () -> crowd.engine.command(typist.id(), line));
        Menu menu = typist.menu();
        if (menu != null && !menu.icons().isEmpty()) {
            int slot = menu.icons().get(menu.icons().size() / 2).slot();
            follow(Kind.CLICK, name, null, () -> crowd.engine.menuClicked(typist.id(), menu.ticket(), slot));
        }
    }

    /** A click on an icon that only informs has no answer, and so no {@code reader}. */
    private void follow(Kind kind, String name, @Nullable Bot reader, Runnable call) {
        int seen = reader == null ? 0 : reader.sights();
        stopwatch.follow(kind, name, crowd, call, () -> reader == null || reader.sights() != seen);
    }
}
