package cumbre.bench;

import java.util.Arrays;
import java.util.function.Predicate;

/** Gives everyone an Ancestral dragon that is out, with Fire. */
final class Dragons {
    private static final int LEVEL = 80;

    private Dragons() {}

    static void hatch(Crowd crowd) {
        use(crowd, "incubator", "incubator", bot -> bot.lastLine().contains("is yours"));
        use(crowd, "egg", "incubator start", bot -> bot.lastLine().contains("egg is"));
        everyone(
                crowd,
                "incubator hatch",
                bot -> !crowd.value(bot.id(), "pet_level").equals("0"));
        for (Bot bot : crowd.bots) {
            crowd.staff("set " + bot.name() + " pet-level " + LEVEL);
            crowd.engine.command(bot.id(), "pet train dex 200");
        }
        use(
                crowd,
                "potion:fire",
                "pet potion fire",
                bot -> !crowd.value(bot.id(), "pet_ability").isEmpty());
    }

    private static void use(Crowd crowd, String item, String command, Predicate<Bot> isDone) {
        Arrays.stream(crowd.bots).forEach(bot -> crowd.staff("give " + bot.name() + " " + item));
        crowd.tickUntil(
                () -> Arrays.stream(crowd.bots).noneMatch(bot -> bot.tags().isEmpty()), item + " did not come");
        everyone(crowd, command, isDone);
    }

    private static void everyone(Crowd crowd, String command, Predicate<Bot> isDone) {
        Arrays.stream(crowd.bots).forEach(bot -> crowd.engine.command(bot.id(), command));
        crowd.tickUntil(() -> Arrays.stream(crowd.bots).allMatch(isDone), "/" + command + " was not granted");
    }
}
