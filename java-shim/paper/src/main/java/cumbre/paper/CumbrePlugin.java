package cumbre.paper;

import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** What the server loads. */
public class CumbrePlugin extends JavaPlugin {
    private @Nullable PaperHost host;

    @Override
    public void onEnable() {
        var names = new GameNames();
        try {
            host = new PaperHost(this, Engine.start(getDataFolder().toPath(), names.vocabulary()), names);
        } catch (CannotStartException refusal) {
            getLogger().severe(refusal.getMessage());
            getServer().getPluginManager().disablePlugin(this);
            return;
        }
        host.open();
    }

    @Override
    public void onDisable() {
        PaperHost closing = host;
        host = null;
        if (closing != null) {
            closing.close();
        }
    }
}
