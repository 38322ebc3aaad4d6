package cumbre.bench;

import java.util.List;
import java.util.Random;

/** Gives everyone a late-game profile: one of the last prestiges, its highest rank, every attribute, ten enchants, and some of every other source. */
final class LateGame {
    private static final int LOWEST_PRESTIGE = 7;
    private static final int PRESTIGES = 4;
    private static final int RANKS_AT_PRESTIGE_ZERO = 10;

    private static final int PICKAXE_LEVEL = 200;

    /** All but the two that take a layer or the whole mine, which a thousand miners would then find empty. */
    private static final List<String> ENCHANTS = List.of(
            "token-finder",
            "efficiency",
            "haste",
            "fortune",
            "exp-boost",
            "gem-finder",
            "shard-finder",
            "jackpot",
            "explosion",
            "laser");

    private static final List<String> AREAS = List.of("explosion", "laser");
    private static final int AREA_LEVEL = 50;

    private static final List<String> RESEARCH = List.of(
            "geology",
            "metallurgy",
            "crystallography",
            "energy",
            "automation",
            "tracking",
            "weapons",
            "shielding",
            "engineering");
    private static final int RESEARCH_LEVEL = 8;
    private static final List<String> SENATORS = List.of("geologist", "marshal");
    private static final List<String> ARSENAL = List.of("attack", "defense", "speed");
    private static final int MODULES = 5;

    /** Each is a staff command, with the player's name in place of %s. */
    private static final List<String> GRANTS = List.of(
            "set %s rebirth 9",
            "set %s level:mining 120",
            "set %s mastery:tokens 20",
            "set %s mastery:gems 15",
            "set %s mastery:demolition 15",
            "set %s mastery:gambler 8",
            "set %s skill:haggler 5",
            "skin %s midas",
            "bonus add %s sell 0.25 general",
            "bonus add %s extraction:metal 0.3",
            "bonus add %s attack 0.1 arsenal");

    private LateGame() {}

    static void switchAreas(Crowd crowd, boolean on) {
        for (Bot bot : crowd.bots) {
            AREAS.forEach(area -> crowd.staff("set %s enchant:%s %d".formatted(bot.name(), area, on ? AREA_LEVEL : 0)));
        }
    }

    static void reach(Crowd crowd) {
        List<String> currencies = crowd.engine.complete(null, "cumbre eco set Player0 ");
        List<String> attributes = crowd.engine.complete(crowd.ids[0], "attributes buy ");
        Checks.require(!currencies.isEmpty() && !attributes.isEmpty(), "there are no currencies or no attributes");
        var random = new Random(Crowd.SIZE);
        for (Bot bot : crowd.bots) {
            String name = bot.name();
            int prestige = LOWEST_PRESTIGE + random.nextInt(PRESTIGES);
            String rank = Integer.toString(RANKS_AT_PRESTIGE_ZERO + prestige);
            crowd.staff("set " + name + " prestige " + prestige);
            crowd.staff("set " + name + " rank " + rank);
            currencies.forEach(currency -> crowd.staff("eco set " + name + " " + currency + " 1" + "0".repeat(24)));
            // Twice, since some attributes require others.
            for (int pass = 0; pass < 2; pass++) {
                attributes.forEach(attribute -> crowd.engine.command(bot.id(), "attributes buy " + attribute + " max"));
            }
            crowd.staff("set " + name + " pickaxe " + PICKAXE_LEVEL);
            SENATORS.forEach(senator -> crowd.engine.command(bot.id(), "senators hire " + senator));
            RESEARCH.forEach(subject -> crowd.staff("set %s research:%s %d".formatted(name, subject, RESEARCH_LEVEL)));
            ARSENAL.forEach(upgrade -> crowd.staff("set %s arsenal:%s %d".formatted(name, upgrade, MODULES)));
            ENCHANTS.forEach(enchant -> crowd.engine.command(bot.id(), "enchants buy " + enchant + " max"));
            currencies.forEach(currency ->
                    crowd.staff("eco set " + name + " " + currency + " " + random.nextLong(1L << 30, 1L << 40)));
            GRANTS.forEach(grant -> crowd.staff(grant.formatted(name)));
            crowd.engine.command(bot.id(), "skins choose midas");
            while (!crowd.value(bot.id(), "crystals").equals("3")) {
                crowd.staff("socket " + name + " merchant 80");
            }
            crowd.engine.tick();

            Checks.require(crowd.value(bot.id(), "rank").equals(rank), name + " did not reach rank " + rank);
            requireAll(crowd, bot, "enchant", ENCHANTS);
            requireAll(crowd, bot, "attribute", attributes);
            requireAll(crowd, bot, "research", RESEARCH);
            requireAll(crowd, bot, "senator", SENATORS);
            requireAll(crowd, bot, "arsenal", ARSENAL);
            // A bot has every permission, and so the highest tier.
            Checks.require(!crowd.value(bot.id(), "vip").isEmpty(), name + " is no VIP");
        }
        Dragons.hatch(crowd);
        Alliances.form(crowd);
    }

    private static void requireAll(Crowd crowd, Bot bot, String kind, List<String> ids) {
        ids.forEach(id -> Checks.require(
                !crowd.value(bot.id(), kind + "_" + id).equals("0"), bot.name() + " lacks the " + kind + " " + id));
    }
}
