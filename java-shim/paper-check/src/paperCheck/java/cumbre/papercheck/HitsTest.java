package cumbre.papercheck;

import static cumbre.papercheck.Blows.hit;
import static cumbre.papercheck.Blows.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import net.kyori.adventure.text.Component;
import org.assertj.core.data.Offset;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.metadata.FixedMetadataValue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HitsTest extends InGame {
    private static final Offset<Double> ROUNDING = within(1e-9);

    private Client bea;

    @BeforeEach
    void beaJoins() {
        bea = join("Bea");
    }

    private <T extends Entity> T spawn(Class<T> kind) {
        return world.spawn(ana.getLocation(), kind);
    }

    /** Prestige brings crits and dodges, which would make the damage a matter of chance. */
    private void setResetsWithoutLuck(Client player, int resets) {
        set(player, "prestige", resets);
        bonus(player, "crit-chance", -1);
        bonus(player, "dodge-chance", -1);
    }

    @Test
    void attackMultipliesAndDefenseDivides() {
        bonus(ana, "attack", 0.5);
        bonus(bea, "defense", 0.25);

        assertThat(strike(ana, bea, 10).getDamage()).isCloseTo(12, ROUNDING);
        assertThat(strike(ana, spawn(Zombie.class), 10).getDamage()).isCloseTo(15, ROUNDING);
        assertThat(strike(spawn(Zombie.class), bea, 10).getDamage()).isCloseTo(8, ROUNDING);
        assertThat(strike(bea, ana, 10).getDamage()).isEqualTo(10);
    }

    @Test
    void aCritAddsHalf() {
        bonus(ana, "crit-chance", 1);

        assertThat(strike(ana, bea, 10).getDamage()).isCloseTo(15, ROUNDING);
    }

    @Test
    void aProjectileCountsForItsShooter() {
        bonus(ana, "attack", 1);
        setResetsWithoutLuck(ana, 5);

        assertThat(hit(ana, spawn(Arrow.class), bea, DamageCause.PROJECTILE, 10).getDamage())
                .isCloseTo(25, ROUNDING);
    }

    @ParameterizedTest
    @CsvSource({"10, 10, 100", "10, 5, 125", "5, 10, 85", "10, 0, 150", "0, 10, 70"})
    void theResetGapScalesDamageBetweenPlayers(int attacker, int victim, double percent) {
        setResetsWithoutLuck(ana, attacker);
        setResetsWithoutLuck(bea, victim);

        assertThat(strike(ana, bea, 100).getDamage()).isCloseTo(percent, ROUNDING);
    }

    @Test
    void theResetGapLeavesOutMobsAndExplosions() {
        setResetsWithoutLuck(ana, 5);

        assertThat(strike(ana, spawn(Zombie.class), 10).getDamage()).isEqualTo(10);
        assertThat(hit(ana, spawn(TNTPrimed.class), bea, DamageCause.ENTITY_EXPLOSION, 10)
                        .getDamage())
                .isEqualTo(10);
    }

    @Test
    void aDodgeCancelsTheHitAndGrantsInvulnerability() {
        bonus(bea, "dodge-chance", 1);

        assertThat(strike(ana, bea, 6).isCancelled()).isTrue();

        assertThat(bea.getNoDamageTicks()).isPositive().isEqualTo(bea.getMaximumNoDamageTicks());
        assertThat(bea.getLastDamage()).isEqualTo(6);
    }

    @Test
    void aWeakenedHitLetsNoExtraHitThroughInvulnerability() {
        bonus(bea, "defense", 1);
        bea.setLastDamage(strike(ana, bea, 10).getDamage());
        bea.setNoDamageTicks(bea.getMaximumNoDamageTicks());

        assertThat(strike(ana, bea, 10).isCancelled()).isTrue();
        assertThat(strike(ana, bea, 12).isCancelled()).isFalse();
    }

    @Test
    void aDisabledWorldIsLeftAloneFromTheMomentThatOneEntersIt() throws IOException {
        configure("combat.yml", "disabled-worlds", List.of("lobby"));
        reload();
        ChunkedWorld lobby = loadWorld("lobby");
        bonus(ana, "attack", 1);
        assertThat(strike(ana, bea, 10).getDamage()).isEqualTo(20);

        ana.teleport(lobby.getSpawnLocation());
        bea.teleport(lobby.getSpawnLocation());

        assertThat(strike(ana, bea, 10).getDamage()).isEqualTo(10);
    }

    @Test
    void thornsAndFallsAreLeftAlone() {
        bonus(ana, "attack", 1);
        bonus(bea, "dodge-chance", 1);
        var fall = new EntityDamageEvent(
                bea, DamageCause.FALL, DamageSource.builder(DamageType.FALL).build(), 4);
        fall.callEvent();

        assertThat(List.of(fall, hit(ana, ana, bea, DamageCause.THORNS, 4)))
                .allMatch(event -> !event.isCancelled() && event.getDamage() == 4);
    }

    @Test
    void aHitThatAnotherPluginCancelledIsLeftAlone() {
        bonus(ana, "attack", 1);
        neighbourHandles(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));

        EntityDamageEvent event = strike(ana, bea, 10);

        assertThat(event.isCancelled()).isTrue();
        assertThat(event.getDamage()).isEqualTo(10);
    }

    @Test
    void anNpcIsHitAsAMobIs() {
        setResetsWithoutLuck(ana, 5);
        bonus(ana, "attack", 1);
        var npc = new Client(server, "Guard");
        npc.setMetadata("NPC", new FixedMetadataValue(neighbour, true));
        new PlayerJoinEvent(npc, Component.empty()).callEvent();

        assertThat(strike(ana, npc, 10).getDamage()).isCloseTo(20, ROUNDING);
    }
}
