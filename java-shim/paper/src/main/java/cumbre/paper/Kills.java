package cumbre.paper;

import cumbre.common.Engine;
import cumbre.protocol.Foe;
import java.util.Set;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;

/** Mobs that players kill, and where those mobs came from. */
final class Kills implements Listener {
    private static final Set<SpawnReason> FARMS =
            Set.of(SpawnReason.SPAWNER, SpawnReason.TRIAL_SPAWNER, SpawnReason.SPAWNER_EGG, SpawnReason.DISPENSE_EGG);

    private final Engine engine;

    /** Saved with the mob, so that it outlasts an unloaded chunk and a restart. */
    private final NamespacedKey farmedKey;

    Kills(Plugin plugin, Engine engine) {
        this.engine = engine;
        this.farmedKey = new NamespacedKey(plugin, "farmed");
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onSpawn(CreatureSpawnEvent event) {
        if (FARMS.contains(event.getSpawnReason())) {
            markFarmed(event.getEntity());
        }
    }

    /** A zombie that drowns, or a slime that splits, is replaced by new entities. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onTransform(EntityTransformEvent event) {
        if (isFarmed(event.getEntity())) {
            event.getTransformedEntities().forEach(this::markFarmed);
        }
    }

    /** On Paper a death can be cancelled. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onDeath(EntityDeathEvent event) {
        LivingEntity mob = event.getEntity();
        Player killer = mob.getKiller();
        Foe foe = BossFights.foe(engine, mob);
        if (foe != null) {
            engine.puppets().felled(foe, Mobs.fullHealth(mob));
        } else if (killer != null
                && !(mob instanceof Player)
                && engine.puppets().of(mob.getUniqueId()) == null
                && engine.view(killer.getUniqueId()) != null) {
            engine.killed(killer.getUniqueId(), GameNames.of(mob.getType()), isFarmed(mob));
        }
    }

    private void markFarmed(Entity mob) {
        mob.getPersistentDataContainer().set(farmedKey, PersistentDataType.BOOLEAN, true);
    }

    private boolean isFarmed(Entity mob) {
        return mob.getPersistentDataContainer().has(farmedKey);
    }
}
