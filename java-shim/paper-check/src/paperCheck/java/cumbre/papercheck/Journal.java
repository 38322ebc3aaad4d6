package cumbre.papercheck;

import com.google.common.base.Throwables;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;

/** What a plugin has logged. */
final class Journal extends Handler {
    private final List<LogRecord> records = new CopyOnWriteArrayList<>();

    /** Returns the messages of that level, and forgets them. */
    List<String> take(Level level) {
        var taken = records.stream()
                .filter(record -> record.getLevel().equals(level))
                .toList();
        records.removeAll(taken);
        return taken.stream()
                .map(record -> record.getMessage()
                        + (record.getThrown() == null
                                ? ""
                                : "\n" + Throwables.getStackTraceAsString(record.getThrown())))
                .toList();
    }

    @Override
    public void publish(LogRecord record) {
        records.add(record);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
