package io.splitwright.runtime.hadoop.job;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;

/** Writes all of a map step's results for one record, or none: a record that is skipped must leave nothing behind. */
final class MapResults implements Closeable {
    private enum Waiting {
        NOT,
        AS_OBJECTS,
        AS_BYTES
    }

    private final BiConsumer<Object, Object> output;
    private final boolean mayBeSkipped;
    private final HeldResults bytes;
    private final List<Object> keysAndValues = new ArrayList<>();
    private Waiting waiting = Waiting.NOT;
    private long given;
    private long written;

    MapResults(BiConsumer<Object, Object> output, boolean mayBeSkipped, Configuration conf) {
        this.output = output;
        this.mayBeSkipped = mayBeSkipped;
        bytes = new HeldResults(conf);
    }

    void startRecord() {
        given = 0;
        written = 0;
    }

    /** {@code lazily} says that the step makes each result only when it is asked for. */
    void expectSeveral(boolean lazily) {
        if (mayBeSkipped) {
            waiting = lazily ? Waiting.AS_BYTES : Waiting.AS_OBJECTS;
        }
    }

    void add(Object key, Object value) {
        given++;
        if (waiting == Waiting.AS_OBJECTS) {
            keysAndValues.add(key);
            keysAndValues.add(value);
            return;
        }
        try {
            if (waiting == Waiting.AS_BYTES && bytes.add(key, value)) {
                return;
            }
        } catch (IOException e) {
            throw new TaskFailure(e);
        }
        release();
        write(key, value);
    }

    /** Writes what has waited. */
    void release() {
        if (waiting == Waiting.NOT) {
            return;
        }
        waiting = Waiting.NOT;
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            write(keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        keysAndValues.clear();
        try {
            bytes.release(this::write);
        } catch (IOException e) {
            throw new TaskFailure(e);
        }
    }

    private void write(Object key, Object value) {
        output.accept(key, value);
        written++;
    }

    /** How many results the current record has given. */
    long given() {
        return given;
    }

    /** How many of those are beyond recall. */
    long written() {
        return written;
    }

    /** Drops what has waited. More can be added afterwards. */
    @Override
    public void close() throws IOException {
        waiting = Waiting.NOT;
        keysAndValues.clear();
        bytes.close();
    }
}
