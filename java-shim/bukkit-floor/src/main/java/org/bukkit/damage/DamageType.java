package org.bukkit.damage;

public interface DamageType {

    DamageType PLAYER_ATTACK = null;

    DamageType INDIRECT_MAGIC = null;
}
