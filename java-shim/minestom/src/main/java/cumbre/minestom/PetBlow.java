package cumbre.minestom;

import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;

/** The pet is its source and the owner its attacker, as with an arrow and its archer. */
final class PetBlow extends Damage {
    PetBlow(Entity pet, Player owner, float amount) {
        super(DamageType.MOB_ATTACK, pet, owner, null, amount);
    }
}
