package cumbre.papercheck;

import io.papermc.paper.persistence.PersistentDataContainerView;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.inventory.ItemStackMock;

/** A stack that is compared without a copy of its meta, as a server's is, and that counts the looks into its data. */
final class LeanStack extends ItemStackMock {
    private static long reads;

    private final ItemStack original;
    private final Material kind;

    LeanStack(ItemStack original) {
        super(original);
        this.original = original;
        this.kind = original.getType();
    }

    static long reads() {
        return reads;
    }

    @Override
    public Material getType() {
        // The superclass asks while it is being made.
        return kind == null ? super.getType() : kind;
    }

    @Override
    public PersistentDataContainerView getPersistentDataContainer() {
        reads++;
        return super.getPersistentDataContainer();
    }

    @Override
    public ItemStack clone() {
        return new LeanStack(original);
    }

    @Override
    public boolean equals(Object other) {
        return (other instanceof LeanStack copy && copy.original == original) || super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
