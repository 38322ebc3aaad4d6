package cumbre.paper;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Material;

/** What the game does with kinds of blocks and items, where its API does not say. Names cover those of later versions. */
final class Materials {
    private static final Set<Material> PUT_ON_BY_A_CLICK = named(".*(HELMET|CHESTPLATE|LEGGINGS|BOOTS|ELYTRA)");
    private static final Set<Material> OTHER_EQUIPMENT = named(".*(ARMOR|SHIELD)");

    /** The server calls these interactable, though a click with a tool opens nothing. */
    private static final Set<Material> INERT = named(".*(_ORE|_STAIRS|_FENCE)|PUMPKIN|TNT");

    private static final Set<Material> CHANGED_BY_A_CLICK =
            named("MAP|GLASS_BOTTLE|BOWL|LEAD|BUCKET|(?!MILK)\\w+_BUCKET|\\w+_SPAWN_EGG");

    private Materials() {}

    static boolean isPutOnByAClick(Material item) {
        return PUT_ON_BY_A_CLICK.contains(item);
    }

    /** On a player or on their mount. */
    static boolean isPutOnByAShiftClick(Material item) {
        return isPutOnByAClick(item) || OTHER_EQUIPMENT.contains(item);
    }

    /** With no event, or with one that comes when the item is already gone. */
    static boolean isChangedByAClick(Material item) {
        return CHANGED_BY_A_CLICK.contains(item);
    }

    static boolean isTool(Material item) {
        return item.getMaxDurability() > 0;
    }

    static boolean opens(Material block) {
        return !INERT.contains(block) && block.isInteractable();
    }

    static boolean swallowsItems(Material block) {
        return block == Material.COMPOSTER || block == Material.FLOWER_POT;
    }

    private static Set<Material> named(String pattern) {
        Predicate<String> matches = Pattern.compile(pattern).asMatchPredicate();
        return Stream.of(Material.values())
                .filter(material -> matches.test(material.name()))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Material.class)));
    }
}
