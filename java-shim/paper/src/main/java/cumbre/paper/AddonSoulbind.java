package cumbre.paper;

import cumbre.api.paper.Soulbind;
import cumbre.common.DrawnBond;
import cumbre.common.Engine;
import java.util.UUID;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

record AddonSoulbind(Engine engine, Bonds bonds) implements Soulbind {
    @Override
    public boolean bindToPrestige(ItemStack item, UUID owner) {
        return bind(item, engine.bond(owner, false));
    }

    @Override
    public boolean bindToPlayer(ItemStack item, UUID owner) {
        return bind(item, engine.bond(owner, true));
    }

    private boolean bind(ItemStack item, @Nullable DrawnBond bond) {
        return bond != null && bonds.bind(item, bond);
    }
}
