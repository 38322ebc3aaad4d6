package cumbre.minestom;

import cumbre.common.Armor;
import net.minestom.server.entity.Player;
import net.minestom.server.event.item.EntityEquipEvent;
import net.minestom.server.event.player.PlayerDeathEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;

/** Has a player's armor looked at whenever it may have changed. */
record ArmorChanges(Armor armor) {
    void listen(Listeners events) {
        events.addListener(EntityEquipEvent.class, this::equip);
        events.addListener(
                PlayerDeathEvent.class,
                event -> armor.mayChange(event.getPlayer().getUuid()));
        events.addListener(
                PlayerRespawnEvent.class,
                event -> armor.mayChange(event.getPlayer().getUuid()));
    }

    private void equip(EntityEquipEvent event) {
        if (event.getSlot().isArmor() && event.getEntity() instanceof Player player) {
            armor.mayChange(player.getUuid());
        }
    }
}
