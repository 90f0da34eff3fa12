package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.store.Quietly;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes records to one file, for any engine. Each is encoded in full before any of it is written, so a record that is
 * refused leaves nothing behind, and the writer can go on.
 *
 * @param <T> the record type
 */
public final class FileSink<T> implements PartLayout.Writer<T>, Closeable {
    /** For the records of a file whose header counts them. */
    private static final int HELD_IN_MEMORY = 1 << 20;

    private final FileShape shape;
    private final Sealer sealer;
    private final RecordEncoder<T> encoder;

    private final MarginWriter<T> margins;
    private final Map<Object, Object> remembered = new HashMap<>(2);
    private @Nullable Output output;
    private @Nullable Backlog ownBacklog;
    private long count;

    /** The records go straight to the file, or wait in the queue. */
    private record Output(String name, PartLayout.LaterFile file, RecordSink records, Backlog.@Nullable Queue queue) {}

    /** The encoder may serve other sinks of this thread too. */
    public FileSink(FileShape shape, Sealer sealer, RecordEncoder<T> encoder) {
        this.shape = shape;
        this.sealer = sealer;
        this.encoder = encoder;
        this.margins = new MarginWriter<>(shape, encoder);
    }

    /** Starts a file, which messages call {@code name}. The caller closes it, if {@link #finish} has not. */
    public void open(String name, OutputStream file) throws IOException {
        if (encoder.headerCountsRecords()) {
            ownBacklog = new Backlog(HELD_IN_MEMORY);
            hold(name, ownBacklog.newQueue(), () -> file, new RecordBuffer(shape.bufferCharset()));
        } else {
            output = new Output(name, () -> file, RecordSink.toFile(file, shape, sealer.framesArchives()), null);
            putHeader(output.records);
        }
    }

    /** Starts a file that {@link #finish} will create. Other sinks of this thread may have the same buffer. */
    public void hold(String name, Backlog.Queue queue, PartLayout.LaterFile file, RecordBuffer shared)
            throws IOException {
        output = new Output(name, file, RecordSink.toQueue(queue, shape, shared), queue);
        if (!encoder.headerCountsRecords()) {
            putHeader(output.records);
        }
    }

    @Override
    public void write(@Nullable T record) throws IOException {
        Output open = Objects.requireNonNull(output);
        try {
            if (record == null) {
                throw new BadRecordException("it is null");
            }
            encode(record, begin(open.records));
        } catch (IOException | RuntimeException e) {
            throw refusal(open, e);
        }
        try {
            open.records.commit();
        } catch (BadRecordException e) {
            throw refusal(open, e);
        }
        encoder.taken();
        count++;
    }

    private void encode(T record, RecordBuffer out) throws IOException {
        int start = out.size();
        encoder.encodeLead(record, count, out);
        sealer.sealLead(out, start, count == 0);
        if (count == 0) {
            margins.sealHeader(out, start);
        }
        margins.take(record, count == 0);
        boolean startsFile = count == 0 && out.size() == start;
        int prefix = sealer.prefixSize();
        out.reserve(prefix);
        int from = out.size() + prefix;
        out.setSize(from);
        encoder.encode(record, out);
        if (!startsFile) {
            sealer.protectStart(out, from);
        }
        sealer.seal(out, from);
    }

    private RecordBuffer begin(RecordSink sink) {
        RecordBuffer out = sink.begin();
        out.serve(remembered);
        return out;
    }

    @Override
    public void finish() throws IOException {
        finish(true);
    }

    /** The same, but without the trailer where only the records' bytes are wanted. */
    public void finish(boolean withTrailer) throws IOException {
        Output open = Objects.requireNonNull(output);
        sealer.sealEnd(open.records.begin());
        open.records.commitHeader();
        if (withTrailer) {
            margins.finish(open.records, count);
        }
        open.records.close();
        if (open.queue != null) {
            RecordSink file = RecordSink.toFile(open.file.create(), shape, sealer.framesArchives());
            if (encoder.headerCountsRecords()) {
                putHeader(file);
            }
            open.queue.replay(file::append);
            file.close();
        }
    }

    @Override
    public void close() {
        output = null;
        Quietly.close(ownBacklog);
    }

    private void putHeader(RecordSink sink) throws IOException {
        sink.startFile();
        try {
            RecordBuffer start = begin(sink);
            margins.putMarker(start);
            sealer.sealStart(start);
            encoder.encodeHeader(start, count);
            sink.commitHeader();
        } catch (BadRecordException e) {
            throw new IOException("Cannot write the file header: " + e.getMessage(), e);
        }
    }

    private IOException refusal(Output open, Exception cause) {
        return new IOException(
                "Cannot write record " + (count + 1) + " of " + open.name + ": "
                        + (cause instanceof BadRecordException ? cause.getMessage() : cause.toString()) + ".",
                cause);
    }
}
