package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.ChatColor;
import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.junit.jupiter.api.BeforeEach;

/** Ana, who looks south, has hatched a dragon. */
abstract class WithDragon extends InGame {
    /** Of a dragon that has just hatched. */
    static final double DAMAGE = 4.12;

    private static final int TICKS_BETWEEN_STEERINGS = 3;

    @BeforeEach
    final void hatch() throws IOException {
        configure("pets.yml", "incubator.days", 0);
        configure("pets.yml", "dragon.strikes-every.base", "1s");
        for (String ability : List.of("poison", "fire", "ice", "paralyze")) {
            configure("pets.yml", "abilities." + ability + ".chance", "100%");
        }
        write("quests.yml", "enabled: false\nquests: {}\n");
        reload();
        ana.teleport(loaded(new Location(world, 104.5, 5, 104.5)));
        use("incubator", "incubator is yours");
        use("egg", "egg is");
        command(ana, "incubator hatch", "has hatched");
        ana.closeInventory();
        eventually(this::dragon);
    }

    static Location loaded(Location place) {
        place.getChunk();
        return place;
    }

    void use(String item, String answer) {
        var stack = receive(ana, item);
        ana.forgetChat();
        ana.use(stack);
        awaitChat(answer);
        server.getScheduler().performTicks(2);
    }

    void awaitChat(String answer) {
        eventually(() -> assertThat(Line.join(ana.chat())).contains(answer));
    }

    /** In every world. */
    List<Mob> dragons() {
        return server.getWorlds().stream()
                .flatMap(each -> ((ChunkedWorld) each).present(Mob.class).stream())
                .filter(mob -> String.valueOf(ChatColor.stripColor(mob.getCustomName()))
                        .startsWith("Ana's"))
                .toList();
    }

    Mob dragon() {
        assertThat(dragons()).hasSize(1);
        return dragons().getFirst();
    }

    /** A few blocks south of Ana, with health for many blows. */
    <T extends LivingEntity> T foe(Class<T> kind) {
        T foe = world.spawn(ana.getLocation().add(0, 0, 6), kind, false, mob -> {});
        foe.setMaxHealth(100);
        foe.setHealth(100);
        return foe;
    }

    /** Ticks until every dragon has been steered once. */
    void steer() {
        server.getScheduler().performTicks(TICKS_BETWEEN_STEERINGS);
    }

    /** One tick of the server's physics. */
    void drift() {
        dragons().forEach(dragon -> dragon.teleport(dragon.getLocation().add(dragon.getVelocity())));
    }

    void fly(int ticks) {
        for (int left = ticks; left > 0; left--) {
            tick();
            drift();
        }
    }

    /** Ana hits the victim, and her dragon flies there. Returns the event of its first strike. */
    EntityDamageByEntityEvent setOn(LivingEntity victim) {
        Blows.strike(ana, victim, 0.01);
        return nextStrike(victim);
    }

    EntityDamageByEntityEvent nextStrike(LivingEntity victim) {
        return nextStrike(victim, () -> {});
    }

    EntityDamageByEntityEvent nextStrike(LivingEntity victim, Runnable betweenTicks) {
        var strikes = new ArrayList<EntityDamageByEntityEvent>();
        neighbourHandles(EntityDamageByEntityEvent.class, EventPriority.MONITOR, event -> {
            if (event.getEntity().equals(victim)) {
                strikes.add(event);
            }
        });
        eventually(() -> {
            drift();
            betweenTicks.run();
            assertThat(strikes).isNotEmpty();
        });
        return strikes.getFirst();
    }

    /** Whether the dragon, given time to fly, is at Ana's side. */
    boolean staysHome() {
        fly(40);
        return dragon().getLocation().distance(ana.getLocation()) < 3.5;
    }
}
