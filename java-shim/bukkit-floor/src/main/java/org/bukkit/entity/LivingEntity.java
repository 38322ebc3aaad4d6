package org.bukkit.entity;

import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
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
}
