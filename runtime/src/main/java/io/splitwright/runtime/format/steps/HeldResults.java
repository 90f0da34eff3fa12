package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireInput;
import io.splitwright.runtime.format.wire.WireOutput;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The results of a step that may still reject its input record. They wait as the shuffle would carry them, since a
 * step may reuse its arrays, and in a temporary file if they are many.
 */
final class HeldResults<T> implements Closeable {
    private static final int MOST_IN_MEMORY = 1 << 20;

    private final Supplier<Wire<T>> wires;
    private final WireOutput out = new WireOutput(false);
    private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
    private @Nullable Wire<T> wire;
    private @Nullable FileChannel file;
    private long count;

    HeldResults(Supplier<Wire<T>> wires) {
        this.wires = wires;
    }

    /** Gives false for a result that cannot be serialized. */
    boolean add(T result) throws IOException {
        try {
            wire = wire == null ? wires.get() : wire;
            out.collect(wire, result);
        } catch (IOException | RuntimeException e) {
            // The output may take it all the same, as it does a FileContent of the step's own; or else it says why not.
            return false;
        }
        out.sendTo(memory);
        count++;
        if (memory.size() > MOST_IN_MEMORY) {
            spill();
        }
        return true;
    }

    private void spill() throws IOException {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("splitwright-", ".results"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            memory.writeTo(Channels.newOutputStream(file));
            memory.reset();
        } catch (IOException e) {
            throw new IOException(
                    "Cannot hold a step's results back until it ends: " + e
                            + ". Make room in java.io.tmpdir, or set that to another directory.",
                    e);
        }
    }

    /** Hands over all that is held, in order. */
    void release(Consumer<T> output) throws IOException {
        if (count > 0 && wire != null) {
            InputStream bytes = new ByteArrayInputStream(memory.toByteArray());
            WireInput in = new WireInput(
                    file == null
                            ? bytes
                            : new BufferedInputStream(
                                    new SequenceInputStream(Channels.newInputStream(file.position(0)), bytes)));
            for (long left = count; left > 0; left--) {
                output.accept(Objects.requireNonNull(wire.read(in.next())));
            }
        }
        close();
    }

    /** Drops all that is held. More can be added afterwards. */
    @Override
    public void close() throws IOException {
        count = 0;
        memory.reset();
        FileChannel open = file;
        file = null;
        if (open != null) {
            open.close();
        }
    }
}
