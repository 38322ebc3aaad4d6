package cumbre.paper;

import cumbre.common.Wire;
import cumbre.protocol.Role;
import java.util.List;
import java.util.Objects;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Ageable;
import org.bukkit.entity.Bat;
import org.bukkit.entity.Boss;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;

/** The settings that make a puppet of a mob, before it enters the world. */
final class Mobs {
    private Mobs() {}

    static void makePuppet(LivingEntity mob, String name) {
        mob.setCustomName(name);
        mob.setCustomNameVisible(true);
        mob.setRemoveWhenFarAway(false);
        mob.setCanPickupItems(false);
        if (mob instanceof Ageable ageable) {
            ageable.setAdult();
        }
        // A wither brings a bar of its own.
        BossBar own = mob instanceof Boss boss ? boss.getBossBar() : null;
        if (own != null) {
            own.setVisible(false);
        }
    }

    /** It is not invulnerable, since a left click would then have no event. */
    static void makeStill(LivingEntity npc) {
        npc.setAI(false);
        npc.setGravity(false);
        npc.setCollidable(false);
        npc.setSilent(true);
    }

    /** Without its AI it would not move at all. It is not invulnerable, since no mob would then fight back. */
    static void makePet(LivingEntity pet, double scale) {
        if (pet instanceof Mob mob) {
            mob.setAware(false);
        }
        // A bat starts asleep, which pins it in place, and only its awareness would wake it.
        if (pet instanceof Bat bat) {
            bat.setAwake(true);
        }
        pet.setGravity(false);
        pet.setCollidable(false);
        pet.setSilent(true);
        fix(pet, Attribute.SCALE, scale);
    }

    /** Of what the game gave it at random, only the weapon stays. The server has a limit for health. */
    static void makeBoss(LivingEntity mob, Role.Boss role) {
        mob.eject();
        mob.leaveVehicle();
        EntityEquipment equipment = mob.getEquipment();
        if (equipment != null) {
            equipment.setArmorContents(new ItemStack[Slots.HEAD - Slots.FEET + 1]);
        }
        fix(mob, Attribute.SCALE, Wire.number(role.scale));
        mob.setHealth(fix(mob, Attribute.MAX_HEALTH, Wire.number(role.health)));
    }

    static double fullHealth(LivingEntity mob) {
        return Objects.requireNonNull(mob.getAttribute(Attribute.MAX_HEALTH)).getValue();
    }

    private static double fix(LivingEntity mob, Attribute kind, double value) {
        AttributeInstance attribute = Objects.requireNonNull(mob.getAttribute(kind));
        List.copyOf(attribute.getModifiers()).forEach(attribute::removeModifier);
        attribute.setBaseValue(value);
        return attribute.getValue();
    }
}
