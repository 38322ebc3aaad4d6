package cumbre.bench;

import cumbre.common.Puppet;
import cumbre.common.Stage;
import cumbre.protocol.Spot;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** No chunk is ever loaded, so no puppet is spawned: that would be the server's time, and not Cumbre's. */
final class EmptyStage implements Stage {
    @Override
    public boolean isLoaded(Spot at) {
        return false;
    }

    @Override
    public @Nullable Figure spawn(Puppet puppet) {
        return null;
    }

    @Override
    public HealthBar bar(Component name) {
        throw new IllegalStateException("A bar is asked for only after a spawn");
    }
}
