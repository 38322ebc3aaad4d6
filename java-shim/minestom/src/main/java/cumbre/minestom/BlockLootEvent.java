package cumbre.minestom;

import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.instance.block.Block;

/** A player is breaking a block that Cumbre does not pay for, so its drops are up to the server. */
public record BlockLootEvent(Player player, Block block, BlockVec position) implements Event {}
