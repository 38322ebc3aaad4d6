package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import cumbre.api.Contribution;
import cumbre.api.Cumbre;
import cumbre.api.Enchant;
import cumbre.api.Layer;
import cumbre.api.Source;
import cumbre.api.Stat;
import cumbre.api.paper.Addon;
import cumbre.api.paper.Addons;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The neighbour is the addon. */
class AdditionsTest extends WithPickaxe {
    private Addon addon;
    private Stat sell;

    @BeforeEach
    void becomeAnAddon() {
        addon = server.getServicesManager().load(Addons.class).of(neighbour);
        sell = api().stat("sell").orElseThrow();
    }

    private Cumbre api() {
        return server.getServicesManager().load(Cumbre.class);
    }

    private double read(Client player, Stat stat) {
        return api().player(player.getUniqueId()).orElseThrow().value(stat);
    }

    private static Enchant zap(String currency) {
        return new Enchant(
                "Zap",
                "Zap",
                "book",
                5,
                new Enchant.Cost(currency, BigDecimal.ONE, BigDecimal.ONE),
                new Enchant.Chance(1, 0));
    }

    @Test
    void aStatThatIsDeclaredOnAnotherThreadIsUsableAtOnce() {
        Stat mana = CompletableFuture.supplyAsync(() -> {
                    Stat declared = addon.declareFlatStat("Mana", "Mana", 100);
                    addon.source("Well").set(ana.getUniqueId(), Contribution.bonus(declared, 20));
                    return declared;
                })
                .join();
        assertThat(read(ana, mana)).isEqualTo(100);

        tick();

        assertThat(read(ana, mana)).isEqualTo(120);
        assertThat(api().stat("mana")).contains(mana);
    }

    @Test
    void eachLayerHasItsPlaceInTheFormula() {
        addon.source("All four")
                .set(
                        ana.getUniqueId(),
                        Stream.of(Layer.values())
                                .map(layer -> new Contribution(sell, layer, 1))
                                .toArray(Contribution[]::new));

        assertThat(read(ana, sell)).isEqualTo(16);
    }

    @Test
    void whatIsSetForOneAndForAllAddsUpAndIsClearedApart() {
        Source festival = addon.source("Festival");
        festival.setForAll(Contribution.bonus(sell, 0.5));
        festival.set(ana.getUniqueId(), Contribution.bonus(sell, 1));
        festival.set(ana.getUniqueId(), Contribution.bonus(sell, 0.25));
        Client bea = join("Bea");
        eventually(() -> assertThat(List.of(read(ana, sell), read(bea, sell))).containsExactly(1.75, 1.5));

        festival.clearForAll();
        eventually(() -> assertThat(List.of(read(ana, sell), read(bea, sell))).containsExactly(1.25, 1.0));

        festival.clear(ana.getUniqueId());
        assertThat(read(ana, sell)).isEqualTo(1);
    }

    @Test
    void aRefusalGivesItsCause() {
        Source source = addon.source("Festival");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> addon.declareStat("a b", "A"))
                .withMessageContaining("cannot be an id");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> addon.registerEnchant(zap("gem"), (miner, level, block) -> {}))
                .withMessageContaining("`gems`");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> source.set(UUID.randomUUID(), Contribution.bonus(sell, 1)))
                .withMessageContaining("not on this server");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> source.setForAll(Contribution.bonus(sell, Double.NaN)))
                .withMessageContaining("NaN");
    }

    @Test
    void aCallbackThatThrowsIsLoggedAndTheBlockStillPays() {
        var firings = new ArrayList<List<Object>>();
        addon.registerEnchant(zap("gems"), (miner, level, block) -> {
            firings.add(List.of(miner, level, block));
            throw new AssertionError("not written yet");
        });
        set(ana, "enchant:zap", 2);
        Block block = quarry().getLast();

        ana.dig(block);

        eventually(() -> assertThat(balance(ana, "money")).isEqualByComparingTo("1"));
        assertThat(firings).containsExactly(List.of(ana, 2, block));
        assertThat(journal.take(Level.SEVERE))
                .singleElement()
                .asString()
                .contains("Neighbour", "zap", "not written yet");
    }

    @Test
    void aDisabledAddonCanAddNothing() {
        Source source = addon.source("Festival");
        source.set(ana.getUniqueId(), Contribution.bonus(sell, 1));

        server.getPluginManager().disablePlugin(neighbour);
        source.set(ana.getUniqueId(), Contribution.bonus(sell, 2));
        server.getServicesManager().load(Addons.class).of(neighbour).declareStat("luck", "Luck");
        tick();

        assertThat(read(ana, sell)).isEqualTo(1);
        assertThat(api().stat("luck")).isEmpty();
    }
}
