package org.bukkit.entity;

import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.potion.PotionEffect;
import org.jspecify.annotations.Nullable;

public interface LivingEntity extends Entity {
    @Nullable
    AttributeInstance getAttribute(Attribute attribute);

    @Nullable
    Player getKiller();

    double getHealth();

    void setHealth(double health);

    double getLastDamage();

    void setLastDamage(double damage);

    int getNoDamageTicks();

    void setNoDamageTicks(int ticks);

    int getMaximumNoDamageTicks();

    void setAI(boolean thinks);

    void setCollidable(boolean collidable);

    void setRemoveWhenFarAway(boolean remove);

    void setCanPickupItems(boolean picksUp);

    @Nullable
    EntityEquipment getEquipment();

    boolean addPotionEffect(PotionEffect effect);

    @Nullable
    Block getTargetBlockExact(int reach);

    void damage(double amount, DamageSource source);
}
