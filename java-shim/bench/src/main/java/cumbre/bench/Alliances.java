package cumbre.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The crowd in alliances of equal size, each of consecutive turns, and led by the first of them. */
final class Alliances {
    static final int SIZE = 200;
    static final int COUNT = Crowd.SIZE / SIZE;

    /** Half of what most skills have, which leaves levels for {@link Surge#ALLIANCE_SKILL} to buy. */
    private static final int SKILL_LEVEL = 5;

    private static final List<String> SKILLS =
            List.of("logistics", "power-grid", "trade-routes", "bounty-board", "drill");
    private static final List<String> FACTIONS = List.of("delvers", "machinists", "wardens", "raiders");
    private static final long TREASURY = 1_000_000_000;

    private Alliances() {}

    static List<Bot> members(Crowd crowd, int alliance) {
        return Arrays.asList(crowd.bots).subList(alliance * SIZE, (alliance + 1) * SIZE);
    }

    static void form(Crowd crowd) {
        petition(crowd, 0, alliance -> "create Alliance%1$d A%1$d".formatted(alliance), "Its tag is");
        for (int member = 1; member < SIZE; member++) {
            int guest = member;
            petition(
                    crowd,
                    0,
                    alliance -> "invite " + members(crowd, alliance).get(guest).name(),
                    "has invited");
            petition(crowd, guest, alliance -> "accept A" + alliance, "has joined");
        }
        IntStream.range(0, COUNT)
                .mapToObj(alliance -> members(crowd, alliance).getFirst())
                .forEach(leader -> crowd.staff("eco give " + leader.name() + " money " + TREASURY));
        petition(crowd, 0, alliance -> "deposit " + TREASURY, "has given");
        SKILLS.forEach(
                skill -> petition(crowd, 0, alliance -> "skills buy " + skill + " " + SKILL_LEVEL, "has raised"));
        petition(
                crowd, 0, alliance -> "faction " + FACTIONS.get(alliance % FACTIONS.size()) + " confirm", "has chosen");
    }

    /** That member of each alliance runs a command, and all of them wait for the answer. */
    private static void petition(Crowd crowd, int member, Function<Integer, String> words, String answer) {
        List<Bot> petitioners = IntStream.range(0, COUNT)
                .mapToObj(alliance -> members(crowd, alliance).get(member))
                .toList();
        for (int alliance = 0; alliance < COUNT; alliance++) {
            Bot petitioner = petitioners.get(alliance);
            petitioner.forgetChat();
            crowd.engine.command(petitioner.id(), "alliance " + words.apply(alliance));
        }
        crowd.tickUntil(
                () -> petitioners.stream().allMatch(bot -> bot.lastLine().contains(answer)),
                "/alliance " + words.apply(0) + " was not granted");
    }
}
