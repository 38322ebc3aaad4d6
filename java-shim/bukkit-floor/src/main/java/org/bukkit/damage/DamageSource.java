package org.bukkit.damage;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public interface DamageSource {
    @Nullable
    Entity getCausingEntity();

    DamageType getDamageType();

    static Builder builder(DamageType type) {
        throw new UnsupportedOperationException();
    }

    interface Builder {
        Builder withCausingEntity(Entity entity);

        Builder withDirectEntity(Entity entity);

        Builder withDamageLocation(Location at);

        DamageSource build();
    }
}
