package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.common.PlayerView;
import cumbre.protocol.Hot;
import java.util.Arrays;
import java.util.List;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.BlockChangePacket;

/** Puts each break and placement to the engine. */
final class Mining {
    private final Engine engine;
    private final Worlds worlds;
    private final Soulbind soulbind;
    private final int[] numberByBlockId = new int[Block.values().size()];

    Mining(Engine engine, Worlds worlds, Soulbind soulbind) {
        this.engine = engine;
        this.worlds = worlds;
        this.soulbind = soulbind;
    }

    void listen(Listeners events) {
        events.addListenerEvenIfCancelled(PlayerBlockBreakEvent.class, this::breakBlock);
        events.addListener(PlayerBlockPlaceEvent.class, this::place);
    }

    void declare(List<String> blocks) {
        Arrays.fill(numberByBlockId, Hot.OTHER_BLOCK);
        for (int number = 0; number < blocks.size(); number++) {
            numberByBlockId[GameNames.block(blocks.get(number)).id()] = number;
        }
    }

    private void breakBlock(PlayerBlockBreakEvent event) {
        Player player = event.getPlayer();
        // Not reported, or the engine would take it for another plugin's doing.
        if (!event.isCancelled() && !soulbind.mayWield(player, PlayerHand.MAIN)) {
            refuse(event);
            return;
        }
        PlayerView miner = engine.view(player.getUuid());
        BlockVec at = event.getBlockPosition();
        int world = worlds.numberOf(event.getInstance());
        int block = numberByBlockId[event.getBlock().id()];
        int flags = flagsOf(player);

        int verdict = event.isCancelled()
                ? Hot.DENIED
                : engine.mayBreak(miner, world, at.blockX(), at.blockY(), at.blockZ(), block, flags);
        if (Engine.denied(verdict)) {
            flags |= Hot.CANCELLED;
            refuse(event);
        } else if (!Engine.dropsNothing(verdict)) {
            EventDispatcher.call(new BlockLootEvent(player, event.getBlock(), at));
        }
        engine.broke(miner, world, at.blockX(), at.blockY(), at.blockZ(), block, flags);
    }

    private static int flagsOf(Player miner) {
        boolean withPickaxe = Hot.PICKAXE_TAG.equals(ItemStacks.tagOf(miner.getItemInMainHand()));
        return (miner.getGameMode() == GameMode.CREATIVE ? Hot.CREATIVE : 0) | (withPickaxe ? Hot.WITH_PICKAXE : 0);
    }

    private static void refuse(PlayerBlockBreakEvent event) {
        event.setCancelled(true);
        event.getPlayer().sendPacket(new BlockChangePacket(event.getBlockPosition(), event.getBlock()));
    }

    private void place(PlayerBlockPlaceEvent event) {
        PlayerView builder = engine.view(event.getPlayer().getUuid());
        BlockVec at = event.getBlockPosition();
        int world = worlds.numberOf(event.getInstance());
        event.setCancelled(!engine.mayBuild(builder, world, at.blockX(), at.blockY(), at.blockZ()));
    }
}
