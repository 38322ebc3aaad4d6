package cumbre.paper;

import static cumbre.paper.Places.chunk;

import cumbre.common.Avatar;
import cumbre.common.Flyer;
import cumbre.common.Puppet;
import cumbre.common.Stage;
import cumbre.common.Texts;
import cumbre.common.Wire;
import cumbre.protocol.Look;
import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Spawns puppets and pets. {@link Restraints} and {@link PuppetClicks} do what no setting of an entity can. */
record PaperStage(Plugin plugin, Fork fork, Schedule schedule, Worlds worlds, GameNames names, Flourishes flourishes)
        implements Stage {
    /** The scoreboard tag of every puppet. It outlasts the engine's interest in a dying one, and other plugins can see it. */
    static final String TAG = "cumbre_puppet";

    /** A little over a block, so that it is what a click meets where it touches the mine. */
    private static final float CLICKABLE_SIZE = 1.02f;

    @Override
    public boolean isLoaded(Spot at) {
        World world = worlds.find(at.world);
        return world != null && world.isChunkLoaded(chunk(at.x), chunk(at.z));
    }

    @Override
    public @Nullable Figure spawn(Puppet puppet) {
        World world = Objects.requireNonNull(worlds.find(puppet.at().world));
        Location place = Places.location(world, puppet.at(), puppet.yaw(), 0);
        List<Entity> entities = switch (puppet.role()) {
            case Role.Npc npc -> mob(world, place, puppet, npc.mob, Mobs::makeStill);
            case Role.Boss boss -> mob(world, place, puppet, boss.mob, mob -> Mobs.makeBoss(mob, boss));
            case Role.Block block -> block(world, place, block);
        };
        var figure = new PaperFigure(fork, schedule, worlds, place, entities);
        if (figure.isThere()) {
            return figure;
        }
        figure.remove();
        return null;
    }

    @Override
    public boolean isPeaceful(int world) {
        World found = worlds.find(world);
        return found != null && found.getDifficulty() == Difficulty.PEACEFUL;
    }

    @Override
    public @Nullable Flyer spawnPet(Avatar avatar, Look look, Component name) {
        Player owner = ((PaperAvatar) avatar).player();
        Class<? extends LivingEntity> type = names.mob(look.mob);
        if (wouldVanish(type, owner.getWorld())) {
            return null;
        }
        LivingEntity pet = owner.getWorld().spawn(PaperFlyer.perch(owner), type, false, mob -> {
            mark(mob);
            Mobs.makePuppet(mob, Texts.legacy(name));
            Mobs.makePet(mob, Wire.number(look.scale));
        });
        if (!pet.isValid()) {
            pet.remove();
            return null;
        }
        plugin.getServer().getOnlinePlayers().stream()
                .filter(viewer -> schedule.owns(viewer) && !viewer.canSee(owner))
                .forEach(viewer -> viewer.hideEntity(plugin, pet));
        return new PaperFlyer(pet, owner, fork, schedule, worlds, flourishes);
    }

    @Override
    public HealthBar bar(Component name) {
        return new PaperHealthBar(plugin.getServer().createBossBar(Texts.legacy(name), BarColor.RED, BarStyle.SOLID));
    }

    private List<Entity> mob(World world, Location place, Puppet puppet, String kind, Consumer<LivingEntity> shape) {
        Class<? extends LivingEntity> type = names.mob(kind);
        if (wouldVanish(type, world)) {
            return List.of();
        }
        // Without the game's random touches a skeleton has no bow.
        boolean armed = puppet.role() instanceof Role.Boss;
        return List.of(world.spawn(place, type, armed, mob -> {
            mark(mob);
            Mobs.makePuppet(mob, Texts.legacy(puppet.name()));
            shape.accept(mob);
        }));
    }

    /** A display cannot be clicked, and an interaction cannot be seen. */
    private List<Entity> block(World world, Location corner, Role.Block role) {
        Player viewer = plugin.getServer().getPlayer(Wire.uuid(role.viewer));
        if (viewer == null) {
            return List.of();
        }
        BlockData block = names.material(role.block).createBlockData();
        var square = new Location(world, corner.getX(), corner.getY(), corner.getZ(), 0, 0);
        var middle = new Location(world, corner.getX() + 0.5, corner.getY(), corner.getZ() + 0.5, 0, 0);
        List<Entity> entities = List.of(
                world.spawn(square, BlockDisplay.class, false, display -> {
                    hide(display);
                    display.setBlock(block);
                }),
                world.spawn(middle, Interaction.class, false, box -> {
                    hide(box);
                    box.setInteractionWidth(CLICKABLE_SIZE);
                    box.setInteractionHeight(CLICKABLE_SIZE);
                }));
        entities.forEach(entity -> viewer.showEntity(plugin, entity));
        return entities;
    }

    private static boolean wouldVanish(Class<? extends LivingEntity> type, World world) {
        return world.getDifficulty() == Difficulty.PEACEFUL && Enemy.class.isAssignableFrom(type);
    }

    private static void hide(Entity entity) {
        mark(entity);
        entity.setVisibleByDefault(false);
    }

    private static void mark(Entity entity) {
        entity.setPersistent(false);
        entity.addScoreboardTag(TAG);
    }
}
