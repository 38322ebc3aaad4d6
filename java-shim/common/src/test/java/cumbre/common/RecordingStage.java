package cumbre.common;

import cumbre.protocol.Look;
import cumbre.protocol.Spot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.text.Component;

/** A world of entities that are only numbers. */
final class RecordingStage implements Stage {
    final List<Dummy> spawned = new ArrayList<>();
    final List<RecordingFlyer> pets = new ArrayList<>();
    final Set<Avatar> barViewers = new HashSet<>();
    Runnable onSpawn = () -> {};
    boolean loaded = true;
    boolean refusing;
    boolean peaceful;
    float barProgress;

    List<Dummy> present() {
        return spawned.stream().filter(Dummy::isThere).toList();
    }

    List<RecordingFlyer> flying() {
        return pets.stream().filter(Flyer::isThere).toList();
    }

    @Override
    public boolean isLoaded(Spot at) {
        return loaded;
    }

    @Override
    public Figure spawn(Puppet puppet) {
        onSpawn.run();
        if (refusing) {
            return null;
        }
        spawned.add(new Dummy());
        return spawned.getLast();
    }

    @Override
    public boolean isPeaceful(int world) {
        return peaceful;
    }

    @Override
    public Flyer spawnPet(Avatar owner, Look look, Component name) {
        onSpawn.run();
        if (refusing) {
            return null;
        }
        pets.add(new RecordingFlyer(look.mob, owner.world()));
        return pets.getLast();
    }

    @Override
    public HealthBar bar(Component name) {
        return new HealthBar() {
            @Override
            public void fill(float progress) {
                barProgress = progress;
            }

            @Override
            public void show(Avatar viewer) {
                barViewers.add(viewer);
            }

            @Override
            public void hide(Avatar viewer) {
                barViewers.remove(viewer);
            }
        };
    }

    /** Its place is the origin. */
    static final class Dummy implements Figure {
        final UUID id = UUID.randomUUID();
        boolean there = true;
        double healthLeft = 1;
        double x;

        @Override
        public List<UUID> entities() {
            return List.of(id);
        }

        @Override
        public boolean isThere() {
            return there;
        }

        @Override
        public double healthLeft() {
            return healthLeft;
        }

        @Override
        public void putBack() {
            x = 0;
        }

        @Override
        public void remove() {
            there = false;
        }

        @Override
        public int world() {
            return 0;
        }

        @Override
        public double x() {
            return x;
        }

        @Override
        public double y() {
            return 0;
        }

        @Override
        public double z() {
            return 0;
        }
    }
}
