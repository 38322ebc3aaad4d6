package cumbre.minestom;

import static net.minestom.server.coordinate.CoordConversion.encodeSectionBlockChange;
import static net.minestom.server.coordinate.CoordConversion.globalToChunk;
import static net.minestom.server.coordinate.CoordConversion.globalToSectionRelative;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.MultiBlockChangePacket;

/**
 * Writes blocks straight into their chunks. Minestom's own way sends a packet and forgets the light of nine chunks for
 * each block, and here that is done once for each section.
 */
final class BlockWrites {
    private final Map<Section, LongStream.Builder> unsent = new HashMap<>();

    private record Section(Chunk chunk, int y) {}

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

    void publish() {
        unsent.forEach((section, changes) ->
                publish(section.chunk, section.y, changes.build().toArray()));
        unsent.clear();
    }

    private static void publish(Chunk chunk, int section, long[] changes) {
        if (chunk instanceof LightingChunk lit) {
            lit.invalidateNeighborsSection(section);
            lit.invalidateResendDelay();
        }
        chunk.sendPacketToViewers(new MultiBlockChangePacket(chunk.getChunkX(), section, chunk.getChunkZ(), changes));
    }

    private static void keepLight(Chunk chunk, boolean keep) {
        if (chunk instanceof LightingChunk lit) {
            lit.setFreezeInvalidation(keep);
        }
    }
}
