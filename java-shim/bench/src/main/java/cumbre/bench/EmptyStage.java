package cumbre.bench;

import cumbre.common.Avatar;
import cumbre.common.Flyer;
import cumbre.common.Puppet;
import cumbre.common.Stage;
import cumbre.protocol.Look;
import cumbre.protocol.Spot;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** No puppet is ever spawned, and a pet is only a place: the rest would be the server's time, and not Cumbre's. */
final class EmptyStage implements Stage {
    @Override
    public boolean isLoaded(Spot at) {
        return true;
    }

    @Override
    public @Nullable Figure spawn(Puppet puppet) {
        return null;
    }

    @Override
    public boolean isPeaceful(int world) {
        return false;
    }

    @Override
    public Flyer spawnPet(Avatar owner, Look look, Component name) {
        return new Glider(owner);
    }

    @Override
    public HealthBar bar(Component name) {
        throw new IllegalStateException("A bar is asked for only after a spawn");
    }
}
