package cumbre.bench;

import cumbre.common.CannotStartException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The native memory of an online player, and what a further visit leaves, by glibc's count of the bytes in use. */
final class Footprint {
    static final String LABEL = "memory";

    private static final int VISITS = 7;
    private static final int FEW = Crowd.SIZE / 10;
    private static final int TARGET_KIB = 16;

    /** The JVM's compilers borrow megabytes from the same allocator, and give them back every five seconds. */
    private static final int READINGS = 6;

    /** {@code struct mallinfo2}, with the places of its bytes that are mapped and that are in arenas. */
    private static final int FIELDS = 10;

    private static final int MAPPED = 4;
    private static final int IN_ARENAS = 7;

    private Footprint() {}

    static String measure(Path folder) throws IOException, CannotStartException {
        // What Java allocates to compile the joins is not a player's.
        new Crowd(folder, Crowd.SIZE).close();
        long few;
        try (var crowd = new Crowd(folder, FEW)) {
            mine(crowd);
            few = leastBytesInUse(crowd);
        }
        double online;
        double left;
        try (var crowd = new Crowd(folder, Crowd.SIZE)) {
            mine(crowd);
            online = (leastBytesInUse(crowd) - few) / 1024.0 / (Crowd.SIZE - FEW);
            leave(crowd);
            // The first visits have Java compile the quits.
            long before = leastBytesAfterVisits(crowd);
            left = (leastBytesAfterVisits(crowd) - before) / (double) (VISITS * Crowd.SIZE);
        }
        return String.format(
                Locale.ROOT,
                "%-20s %.1f KiB for each player online, and %.0f bytes left by a visit, the mean of %d each; at most %d KiB: %s",
                LABEL,
                online,
                left,
                VISITS,
                TARGET_KIB,
                online <= TARGET_KIB ? "yes" : "NO");
    }

    private static void mine(Crowd crowd) {
        var breaking = Breaking.drawn(crowd);
        breaking.prepare();
        IntStream.range(0, Crowd.SIZE).forEach(breaking::dig);
    }

    private static void leave(Crowd crowd) {
        Arrays.stream(crowd.bots).forEach(bot -> crowd.engine.quit(bot.id()));
    }

    private static long leastBytesAfterVisits(Crowd crowd) {
        for (int visit = 0; visit < VISITS; visit++) {
            Arrays.stream(crowd.bots).forEach(crowd::admit);
            mine(crowd);
            leave(crowd);
        }
        return leastBytesInUse(crowd);
    }

    private static long leastBytesInUse(Crowd crowd) {
        return LongStream.generate(() -> bytesInUse(crowd))
                .limit(READINGS)
                .min()
                .orElseThrow();
    }

    /** Once the saves are through. */
    @SuppressWarnings("restricted")
    private static long bytesInUse(Crowd crowd) {
        long saved = System.nanoTime() + 40 * Pace.TICK_NANOS;
        crowd.tickUntil(() -> System.nanoTime() > saved, "time stands still");
        Linker linker = Linker.nativeLinker();
        var fields = Collections.nCopies(FIELDS, ValueLayout.JAVA_LONG).toArray(MemoryLayout[]::new);
        MethodHandle mallinfo = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("mallinfo2"),
                FunctionDescriptor.of(MemoryLayout.structLayout(fields)));
        try (Arena arena = Arena.ofConfined()) {
            var info = (MemorySegment) mallinfo.invokeExact((SegmentAllocator) arena);
            return info.getAtIndex(ValueLayout.JAVA_LONG, MAPPED) + info.getAtIndex(ValueLayout.JAVA_LONG, IN_ARENAS);
        } catch (Throwable failure) {
            throw new IllegalStateException("mallinfo2 failed", failure);
        }
    }
}
