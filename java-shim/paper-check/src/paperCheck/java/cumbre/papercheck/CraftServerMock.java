package cumbre.papercheck;

import com.google.common.reflect.Reflection;
import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.function.Supplier;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.exception.UnimplementedOperationException;

/** Has the one internal method that the plugin calls on Spigot. It is public, as the real class is. */
@SuppressWarnings("unchecked") // Inherited from ServerMock.getBanList.
public final class CraftServerMock extends ServerMock {
    private int commandSyncs;

    CraftServerMock() {}

    public void syncCommands() {
        commandSyncs++;
    }

    int commandSyncs() {
        return commandSyncs;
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
