package cumbre.common;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

final class Garbage {
    private static final int CALLS = 20_000;

    private Garbage() {}

    /** Rounded down, which leaves out what the JVM allocates once, to link a call. No object is under 16 bytes. */
    static long bytesForEachCall(Runnable call) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        call.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int count = 0; count < CALLS; count++) {
            call.run();
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / CALLS;
    }
}
