package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.wire.Wire;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes all that a map step gives to one place for a record, or none: a skipped record must leave nothing behind. */
final class MapResults<T> implements Closeable {
    private enum Waiting {
        NOT,
        AS_OBJECTS,
        AS_BYTES
    }

    private final Consumer<T> output;
    private final boolean mayBeSkipped;
    private final HeldResults<T> bytes;
    private final List<T> objects = new ArrayList<>();
    private Waiting waiting = Waiting.NOT;
    private long given;
    private long written;

    MapResults(Consumer<T> output, boolean mayBeSkipped, Supplier<Wire<T>> wire) {
        this.output = output;
        this.mayBeSkipped = mayBeSkipped;
        bytes = new HeldResults<>(wire);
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

    /** Comes before each result of a step that is still running. Once one is written, holding others is no use. */
    void expectMore() {
        if (written == 0) {
            expectSeveral(true);
        }
    }

    void add(T result) {
        given++;
        if (waiting == Waiting.AS_OBJECTS) {
            objects.add(result);
            return;
        }
        try {
            if (waiting == Waiting.AS_BYTES && bytes.add(result)) {
                return;
            }
        } catch (IOException e) {
            throw new TaskFailure(e);
        }
        release();
        write(result);
    }

    /** Writes what has waited. */
    void release() {
        if (waiting == Waiting.NOT) {
            return;
        }
        waiting = Waiting.NOT;
        objects.forEach(this::write);
        objects.clear();
        try {
            bytes.release(this::write);
        } catch (IOException e) {
            throw new TaskFailure(e);
        }
    }

    private void write(T result) {
        output.accept(result);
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
        objects.clear();
        bytes.close();
    }
}
