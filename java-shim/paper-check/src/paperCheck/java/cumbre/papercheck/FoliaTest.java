package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import io.papermc.paper.event.player.PlayerTrackEntityEvent;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerHideEntityEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What crosses between regions. Ana and her dragon are in the one that has the mines, and Bea is in another. */
@OnFolia
class FoliaTest extends WithDragon {
    private Client bea;
    private Location far;

    @BeforeEach
    void sendBeaAway() {
        far = loaded(new Location(world, 5000.5, 5, 5000.5));
        bea = join("Bea");
        bea.teleport(far);
        tick();
    }

    @Test
    void theSimulationCatchesAListenerThatIsCalledInTheWrongRegion() {
        folia.onBehalfOf(bea, () -> ana.dig(quarry().getFirst()));

        assertThat(folia.takeViolations()).anyMatch(call -> call.startsWith("cumbre.paper.Breaks calls Client."));
    }

    @Test
    void aPaymentAndAPrestigeReachAnotherRegionAndTheConsole() throws IOException {
        List<String> rewards = neighbourCommand("reward");
        configure("guild.yml", "prestige.commands", List.of("reward $player"));
        reload();
        set(ana, "rank", 10);
        give(ana, "coins", 40_000);
        give(ana, "money", 5);

        ana.type("pay Bea 5");
        ana.type("prestige");
        ana.type("prestige confirm");

        eventually(() -> {
            assertThat(Line.join(bea.chat())).contains("Ana paid you $5");
            assertThat(bea.titles()).singleElement().asString().contains("Ana");
            assertThat(rewards).containsExactly("CONSOLE: Ana");
        });
    }

    @Test
    void aMenuAnswersAClickInTheNextTickUnlessItWasClosed() {
        give(bea, "coins", 100_000);
        bea.type("guild");
        tick();

        bea.click(Icons.slotOf(bea, "Rank up"), ClickType.LEFT);
        tick();
        assertThat(Icons.texts(bea)).anyMatch(text -> text.contains("Rank 2 of 10"));

        bea.click(Icons.slotOf(bea, "Rank up"), ClickType.LEFT);
        bea.closeInventory();
        server.getScheduler().performTicks(3);
        assertThat(bea.getOpenInventory().getType()).isEqualTo(InventoryType.CRAFTING);
    }

    @Test
    void whatFollowsATeleportWaitsForTheArrival() {
        bea.type("mine quarry");

        eventually(() -> assertThat(bea.getLocation().getX()).isEqualTo(7.5));
        bea.dig(quarry().getFirst());
        assertThat(value(bea, "blocks")).isEqualTo("1");
    }

    @Test
    void twoRegionsRefillTheirMinesAndMoveTheirOwnPlayersOut() throws IOException {
        configure(
                "mines.yml",
                "mines.outpost",
                Map.of(
                        "name", "Outpost",
                        "world", "world",
                        "from", List.of(4999, 5, 4999),
                        "to", List.of(5001, 6, 5001),
                        "spawn", List.of(7.5, 12, 0.5),
                        "blocks", Map.of("gold_ore", 1)));
        Block hole = quarry().getFirst();
        ana.dig(hole);
        ana.teleport(hole.getLocation());

        reload();
        console("cumbre resetmine quarry");

        eventually(() -> {
            assertThat(List.of(hole.getType(), far.getBlock().getType()))
                    .containsExactly(Material.STONE, Material.GOLD_ORE);
            assertThat(List.of(ana, bea))
                    .allMatch(player -> player.getLocation().getX() == 7.5);
            assertThat(world.held()).isEmpty();
        });
    }

    @Test
    void aBossHasItsBarForItsOwnRegionAndComesBackFromAnother() {
        bea.setOp(true);
        bea.type("cumbre boss place deceit");
        eventually(() -> assertThat(server.bossBarsOf(bea)).hasSize(1));
        assertThat(server.bossBarsOf(ana)).isEmpty();
        Mob first = bosses().getFirst();

        first.teleport(ana.getLocation());
        bea.teleport(ana.getLocation());
        letPuppetsSettle();

        assertThat(first.isValid()).isFalse();
        assertThat(bosses()).singleElement().matches(boss -> boss.getLocation().distance(far) < 1);
        assertThat(server.bossBarsOf(bea)).isEmpty();
    }

    @Test
    void aLuckyBlockWaitsForItsMinerToComeBack() throws IOException {
        configure("lucky-blocks.yml", "full-charge", 1);
        reload();
        bea.teleport(ana.getLocation());
        quarry().getFirst().getChunk();
        bea.dig(quarry().getFirst());
        bea.teleport(far);
        server.getScheduler().performTicks(20);
        assertThat(world.present(Interaction.class)).isEmpty();

        bea.teleport(ana.getLocation());

        eventually(() -> assertThat(bea.shownEntities()).hasSize(2));
    }

    @Test
    void aShotFromAnotherRegionHasItsStatsAndProvokesNoDragon() {
        bonus(ana, "attack", 1);
        bonus(ana, "crit-chance", -1);
        Zombie zombie = world.spawn(far, Zombie.class, false, mob -> {});
        Arrow arrow = world.spawn(far, Arrow.class, false, shot -> {});

        assertThat(Blows.hit(ana, arrow, zombie, DamageCause.PROJECTILE, 3).getDamage())
                .isEqualTo(6);
        Blows.hit(zombie, ana.meet(Arrow.class), ana, DamageCause.MAGIC, 3);

        assertThat(staysHome()).isTrue();
    }

    @Test
    void aDragonFightsAndFollowsItsOwnerToAnotherRegion() {
        Mob first = dragon();
        assertThat(setOn(foe(Zombie.class)).getDamage()).isEqualTo(DAMAGE);

        ana.teleport(far);

        eventually(() -> assertThat(dragon().getLocation().distance(far)).isLessThan(4));
        assertThat(first.isValid()).isFalse();
        ana.disconnect();
        assertThat(dragons()).isEmpty();
    }

    @Test
    void aVanishedOwnersDragonIsKeptFromThoseWhoArriveLater() {
        bea.hidePlayer(neighbour, ana);
        new PlayerHideEntityEvent(bea, ana).callEvent();
        letPuppetsSettle();

        bea.teleport(ana.getLocation());

        assertThat(new PlayerTrackEntityEvent(bea, dragon()).callEvent()).isFalse();
        assertThat(new PlayerTrackEntityEvent(ana, dragon()).callEvent()).isTrue();
    }

    @Test
    void aGiftForThePlayerOnTheDeathScreenArrivesAfterTheRespawn() {
        bea.setHealth(0);
        console("cumbre give Bea egg");
        awaitStorage();

        bea.respawn();

        eventually(() -> assertThat(bea.belongings()).hasSize(1));
    }

    @Test
    void aStopSavesEveryoneAndTakesOffTheirModifiers() {
        set(bea, "prestige", 2);
        eventually(() -> assertThat(bea.getMaxHealth()).isEqualTo(22));

        disable();
        assertThat(bea.getMaxHealth()).isEqualTo(20);

        enable();
        eventually(() -> assertThat(bea.getMaxHealth()).isEqualTo(22));
    }

    private List<Mob> bosses() {
        return world.present(Mob.class).stream()
                .filter(mob -> !dragons().contains(mob))
                .toList();
    }
}
