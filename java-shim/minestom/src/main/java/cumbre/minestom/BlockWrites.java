package cumbre.minestom;

import static net.minestom.server.coordinate.CoordConversion.encodeSectionBlockChange;
import static net.minestom.server.coordinate.CoordConversion.globalToChunk;
import static net.minestom.server.coordinate.CoordConversion.globalToSectionRelative;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.CachedPacket;
import net.minestom.server.network.packet.server.play.MultiBlockChangePacket;

/**
 * Writes blocks straight into their chunks. Minestom's own way sends a packet and forgets the light of nine chunks for
 * each block, and here that is done once for each section.
 */
final class BlockWrites {
    private final Map<Section, LongStream.Builder> unsent = new HashMap<>();

    private record Section(Chunk chunk, int y) {}

    private record Parcel(Chunk chunk, CachedPacket packet) {}

    void set(Chunk chunk, int x, int y, int z, Block block) {
        chunk.lockWriteLock();
        try {
            if (chunk.getBlock(x, y, z, Block.Getter.Condition.TYPE).stateId() == block.stateId()) {
                return;
            }
            keepLight(chunk, true);
            chunk.setBlock(x, y, z, block);
        } finally {
            keepLight(chunk, false);
            chunk.unlockWriteLock();
        }
        unsent.computeIfAbsent(new Section(chunk, globalToChunk(y)), _ -> LongStream.builder())
                .add(encodeSectionBlockChange(
                        globalToSectionRelative(x),
                        globalToSectionRelative(y),
                        globalToSectionRelative(z),
                        block.stateId()));
    }

    /** One walk through the players, since a chunk finds its viewers by a search of every chunk in sight. */
    void publish() {
        if (unsent.isEmpty()) {
            return;
        }
        Parcel[] parcels = new Parcel[unsent.size()];
        int count = 0;
        for (var changes : unsent.entrySet()) {
            parcels[count++] = wrap(changes.getKey(), changes.getValue().build().toArray());
        }
        unsent.clear();
        for (Player player : MinecraftServer.getConnectionManager().getOnlinePlayers()) {
            for (Parcel parcel : parcels) {
                if (sees(player, parcel.chunk)) {
                    player.sendPacket(parcel.packet);
                }
            }
        }
    }

    private static Parcel wrap(Section section, long[] changes) {
        Chunk chunk = section.chunk;
        if (chunk instanceof LightingChunk lit) {
            lit.invalidateNeighborsSection(section.y);
            lit.invalidateResendDelay();
        }
        var packet = new MultiBlockChangePacket(chunk.getChunkX(), section.y, chunk.getChunkZ(), changes);
        return new Parcel(chunk, new CachedPacket(packet));
    }

    private static boolean sees(Player player, Chunk chunk) {
        Chunk own = player.getChunk();
        return own != null
                && own.getInstance().equals(chunk.getInstance())
                && Math.max(
                                Math.abs(own.getChunkX() - chunk.getChunkX()),
                                Math.abs(own.getChunkZ() - chunk.getChunkZ()))
                        <= chunk.getInstance().viewDistance() + 1;
    }

    private static void keepLight(Chunk chunk, boolean keep) {
        if (chunk instanceof LightingChunk lit) {
            lit.setFreezeInvalidation(keep);
        }
    }
}
