package cumbre.minestom;

import cumbre.common.Avatar;
import cumbre.common.Flyer;
import cumbre.common.Puppet;
import cumbre.common.Stage;
import cumbre.protocol.Look;
import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;

record MinestomStage(Worlds worlds) implements Stage {
    @Override
    public boolean isLoaded(Spot at) {
        Instance instance = worlds.instance(at.world);
        return instance != null && instance.isChunkLoaded(Worlds.positionOf(at));
    }

    @Override
    public @Nullable Figure spawn(Puppet puppet) {
        Instance instance = worlds.instance(puppet.at().world);
        if (instance == null) {
            return null;
        }
        Pos place = Worlds.positionOf(puppet.at());
        Pos facing = place.withYaw(puppet.yaw());
        List<EntityFigure.Part> parts = switch (puppet.role()) {
            case Role.Npc npc -> List.of(new EntityFigure.Part(Cast.npc(npc, puppet.name()), facing));
            case Role.Boss boss -> List.of(new EntityFigure.Part(Cast.boss(boss, puppet.name()), facing));
            case Role.Block block ->
                List.of(
                        new EntityFigure.Part(Cast.blockDisplay(block), place),
                        new EntityFigure.Part(Cast.blockHitbox(block), place.add(0.5, 0, 0.5)));
        };
        var figure = new EntityFigure(parts, worlds);
        if (parts.stream().allMatch(part -> part.enter(instance))) {
            return figure;
        }
        figure.remove();
        return null;
    }

    /** Minestom removes no monster, whatever the difficulty. */
    @Override
    public boolean isPeaceful(int world) {
        return false;
    }

    @Override
    public @Nullable Flyer spawnPet(Avatar owner, Look look, Component name) {
        Player player = ((MinestomAvatar) owner).player();
        var flyer = new EntityFlyer(Cast.pet(look, name, player), player, worlds);
        if (flyer.body().setInstance(player.getInstance(), Cast.perchOf(player)) != null) {
            return flyer;
        }
        flyer.remove();
        return null;
    }

    @Override
    public HealthBar bar(Component name) {
        return new FoeBar(name);
    }
}
