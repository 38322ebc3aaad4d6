package cumbre.paper;

import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** What the server loads. */
public class CumbrePlugin extends JavaPlugin {
    private @Nullable PaperHost host;

    /** Kept until the plugin is enabled, since only then can it disable itself. */
    private @Nullable CannotStartException refusal;

    @Override
    public void onLoad() {
        start();
    }

    @Override
    public void onEnable() {
        // A plugin that is enabled a second time is not loaded again.
        if (host == null && refusal == null) {
            start();
        }
        if (host != null) {
            host.open();
        } else if (refusal != null) {
            getLogger().severe(refusal.getMessage());
            getServer().getPluginManager().disablePlugin(this);
        }
    }

    @Override
    public void onDisable() {
        PaperHost closing = host;
        host = null;
        refusal = null;
        if (closing != null) {
            closing.close();
        }
    }

    private void start() {
        var names = new GameNames(getServer());
        try {
            host = new PaperHost(this, Engine.start(getDataFolder().toPath(), names.vocabulary()), names);
            host.load();
        } catch (CannotStartException cannot) {
            refusal = cannot;
        }
    }
}
