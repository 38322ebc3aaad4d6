package cumbre.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import com.sun.management.ThreadMXBean;
import cumbre.protocol.Hot;
import java.lang.management.ManagementFactory;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.Test;

class VerdictsTest {
    private static final int CALLS = 20_000;

    /** With no engine, reaching for it would throw. */
    @Test
    void anUnboundItemReachesNoEngineAndLeavesNoGarbage() {
        var verdicts = new Verdicts(null, new Bonds(mock(Plugin.class), new SpigotFork(mock(Server.class))));
        var plain = new ItemStack(Material.DISPENSER, 1) {
            @Override
            public boolean hasItemMeta() {
                return false;
            }
        };
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int verdict = verdicts.on(null, plain, Hot.WIELD);

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int call = 0; call < CALLS; call++) {
            verdict |= verdicts.on(null, plain, Hot.WIELD);
        }
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;

        assertThat(verdict).isZero();
        assertThat(bytes / CALLS).isZero();
    }
}
