package cumbre.papercheck;

import java.util.Arrays;
import java.util.HashMap;
import net.kyori.adventure.text.Component;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.chat.ComponentSerializer;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.inventory.PlayerInventoryMock;

/** A player who remembers only how much they were sent, and whose slots and place are read without copies. */
final class LeanClient extends Client {
    private final Pockets pockets = new Pockets();
    private Location place;
    private long received;

    private final Player.Spigot connection = new Player.Spigot() {
        /** The first thing that a server does with them. */
        @Override
        public void sendMessage(ChatMessageType position, BaseComponent... parts) {
            received += ComponentSerializer.toString(parts).isEmpty() ? 0 : 1;
        }
    };

    private final class Pockets extends PlayerInventoryMock {
        private final ItemStack[] slots = new ItemStack[getSize()];

        Pockets() {
            super(LeanClient.this);
        }

        @Override
        public ItemStack getItem(int slot) {
            return slots[slot];
        }

        @Override
        public void setItem(int slot, ItemStack stack) {
            slots[slot] = stack == null || stack instanceof LeanStack ? stack : new LeanStack(stack);
        }

        @Override
        public HashMap<Integer, ItemStack> addItem(ItemStack... stacks) {
            for (ItemStack stack : stacks) {
                setItem(Arrays.asList(slots).indexOf(null), stack);
            }
            return new HashMap<>();
        }

        @Override
        public void clear() {
            Arrays.fill(slots, null);
        }
    }

    LeanClient(ServerMock server, String name) {
        super(server, name);
        place = getLocation();
    }

    long received() {
        return received;
    }

    void standAt(Location to) {
        setLocation(to);
        place = to;
    }

    @Override
    public PlayerInventory getInventory() {
        return pockets;
    }

    @Override
    public double getX() {
        return place.getX();
    }

    @Override
    public double getY() {
        return place.getY();
    }

    @Override
    public double getZ() {
        return place.getZ();
    }

    @Override
    public float getYaw() {
        return place.getYaw();
    }

    @Override
    public float getPitch() {
        return place.getPitch();
    }

    @Override
    public Player.Spigot spigot() {
        return connection;
    }

    @Override
    public void sendMessage(Component line) {
        received++;
    }

    @Override
    public void sendActionBar(Component text) {
        received++;
    }

    @Override
    public void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut) {
        received++;
    }

    @Override
    public void playSound(Location at, String sound, float volume, float pitch) {
        received++;
    }
}
