package cumbre.papercheck;

import java.util.function.BiPredicate;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;

/** Something that a player can try with an item. {@code goesAhead} puts the item in place, and fires what a server would. */
record Way(String name, Material material, Refusal refusal, BiPredicate<Client, ItemStack> goesAhead) {
    enum Refusal {
        /** To all but its owner, and the item falls to the ground. */
        FALLS,
        /** To all but its owner, and the item stays where it is. */
        STAYS,
        /** To every mob and block. */
        NOT_FOR_MOBS,
        /** To everyone, since the bond would not outlast it. */
        DISSOLVES
    }
}
