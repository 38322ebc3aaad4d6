package cumbre.papercheck;

import com.google.common.reflect.Reflection;
import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.bukkit.OfflinePlayer;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.exception.UnimplementedOperationException;

/** Has the one internal method that the plugin calls on Spigot. It is public, as the real class is. */
@SuppressWarnings("unchecked") // Inherited from ServerMock.getBanList.
public final class CraftServerMock extends ServerMock {
    private final List<BossBar> bossBars = new ArrayList<>();
    private int commandSyncs;

    /** Null on any other server. */
    private final Folia folia;

    CraftServerMock(Folia folia) {
        this.folia = folia;
    }

    /** Runs on the sender's thread. */
    <T> T onBehalfOf(CommandSender sender, Supplier<T> work) {
        if (folia == null) {
            return work.get();
        }
        var result = new AtomicReference<T>();
        folia.onBehalfOf(sender, () -> result.set(work.get()));
        return result.get();
    }

    @Override
    public boolean dispatchCommand(CommandSender sender, String line) {
        return onBehalfOf(sender, () -> super.dispatchCommand(sender, line));
    }

    public void syncCommands() {
        commandSyncs++;
    }

    int commandSyncs() {
        return commandSyncs;
    }

    List<BossBar> bossBarsOf(Player player) {
        return bossBars.stream()
                .filter(bar -> bar.getPlayers().contains(player))
                .toList();
    }

    @Override
    public BossBar createBossBar(String title, BarColor color, BarStyle style, BarFlag... flags) {
        bossBars.add(super.createBossBar(title, color, style, flags));
        return bossBars.getLast();
    }

    @Override
    public OfflinePlayer getOfflinePlayer(String name) {
        throw new AssertionError("On a server this can make a web request");
    }

    @Override
    public RegionScheduler getRegionScheduler() {
        return orUnusable(super::getRegionScheduler, RegionScheduler.class);
    }

    @Override
    public GlobalRegionScheduler getGlobalRegionScheduler() {
        return orUnusable(super::getGlobalRegionScheduler, GlobalRegionScheduler.class);
    }

    @Override
    public AsyncScheduler getAsyncScheduler() {
        return orUnusable(super::getAsyncScheduler, AsyncScheduler.class);
    }

    /** PlaceholderAPI cancels tasks on Folia's schedulers, which the older MockBukkit lacks. Any other use fails. */
    private static <T> T orUnusable(Supplier<T> scheduler, Class<T> kind) {
        try {
            return scheduler.get();
        } catch (UnimplementedOperationException lacking) {
            return Reflection.newProxy(kind, (proxy, method, arguments) -> {
                if (method.getName().equals("cancelTasks")) {
                    return null;
                }
                throw lacking;
            });
        }
    }
}
