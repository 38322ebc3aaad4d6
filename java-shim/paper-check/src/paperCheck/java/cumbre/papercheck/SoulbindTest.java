package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.papercheck.Way.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way with an item of Ana's, by each kind of player. */
class SoulbindTest extends InGame {
    private static final Set<Refusal> OWNERS = Set.of(Refusal.FALLS, Refusal.STAYS);

    private final Map<Material, ItemStack> items = new EnumMap<>(Material.class);
    private final List<Way> ways = Stream.of(
                    WaysToEquip.all(), WaysToUse.all(), WaysToLaunder.reworking(), WaysToLaunder.usingUp())
            .flatMap(List::stream)
            .collect(Collectors.toCollection(ArrayList::new));

    private Client bea;

    @BeforeEach
    void beaJoins() {
        bea = join("Bea");
    }

    @Test
    void itsOwnerMayDoWhateverKeepsTheBond() {
        ways.addAll(WaysToLaunder.inHand());
        makeItems(stack -> bound(stack, ana));

        tryEachWay(ana, OWNERS);
    }

    @Test
    void itsOwnerMayDoNothingAfterAPrestige() {
        makeItems(stack -> bound(stack, ana));
        set(ana, "prestige", 1);

        tryEachWay(ana, Set.of());
    }

    @Test
    void aBondOfThePlayerAloneOutlastsAPrestige() {
        makeItems(stack ->
                assertThat(soulbind().bindToPlayer(stack, ana.getUniqueId())).isTrue());
        set(ana, "prestige", 1);

        tryEachWay(ana, OWNERS);
        tryEachWay(bea, Set.of());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStrangerMayDoNothingThoughTheyAreAnOperator(boolean operator) {
        makeItems(stack -> bound(stack, ana));
        bea.setOp(operator);
        bea.type("balance");

        tryEachWay(bea, Set.of());
        assertThat(bea.actionBars()).contains("That is bound to another player.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cumbre.soulbind.bypass", "elitemobs.soulbind.bypass"})
    void aBypassMayDoWhatTheOwnerMay(String permission) {
        ways.addAll(WaysToLaunder.inHand());
        makeItems(stack -> bound(stack, ana));
        bea.addAttachment(neighbour, permission, true);
        bea.type("balance");

        tryEachWay(bea, OWNERS);
    }

    @Test
    void anUnboundItemIsNeverTouched() {
        ways.addAll(WaysToLaunder.inHand());
        makeItems(stack -> stack.editMeta(meta -> meta.setLore(List.of("Bound to Ana, prestige 0"))));

        tryEachWay(bea, EnumSet.allOf(Refusal.class));
        assertThat(bea.actionBars()).isEmpty();
    }

    @Test
    void withSoulbindOffABoundItemIsLikeAnyOther() throws IOException {
        ways.addAll(WaysToLaunder.inHand());
        makeItems(stack -> bound(stack, ana));
        configure("soulbind.yml", "enabled", false);
        reload();

        tryEachWay(bea, EnumSet.allOf(Refusal.class));
        assertThat(soulbind().bindToPrestige(new ItemStack(Material.STICK), ana.getUniqueId()))
                .isFalse();
    }

    private void makeItems(Consumer<ItemStack> finish) {
        for (Way way : ways) {
            items.computeIfAbsent(way.material(), material -> {
                var stack = new ItemStack(material);
                finish.accept(stack);
                return stack;
            });
        }
    }

    private void tryEachWay(Client player, Set<Refusal> spared) {
        var softly = new SoftAssertions();
        for (Way way : ways) {
            ItemStack item = items.get(way.material());
            boolean allowed = spared.contains(way.refusal());
            boolean falls = way.refusal() == Refusal.FALLS && !allowed;

            softly.assertThat(way.goesAhead().test(player, item.clone()))
                    .as(way.name())
                    .isEqualTo(allowed);

            softly.assertThat(world.sweepUp())
                    .as("on the ground after: " + way.name())
                    .isEqualTo(falls ? List.of(item) : List.of());
            List<ItemStack> kept = player.emptyPockets();
            if (way.refusal() == Refusal.FALLS) {
                softly.assertThat(kept).as("kept after: " + way.name()).isEqualTo(falls ? List.of() : List.of(item));
            } else {
                softly.assertThat(kept).as("kept after: " + way.name()).isIn(List.of(), List.of(item));
            }
            tick();
        }
        softly.assertAll();
    }
}
