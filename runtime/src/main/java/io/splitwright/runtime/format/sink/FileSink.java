package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.store.Quietly;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes records to one file, for any engine. Each is encoded in full before any of it is written, so a record that is
 * refused leaves nothing behind, and the writer can go on.
 *
 * @param <T> the record type
 */
public final class FileSink<T> implements Closeable {
    private final FileShape shape;
    private final Sealer sealer;
    private final RecordEncoder<T> encoder;

    private final MarginWriter<T> margins;
    private @Nullable Output output;
    private long count;

    private record Output(
            String name,
            OutputStream file,
            RecordSink records,
            @Nullable Spool spool) {}

    public FileSink(FileShape shape, Sealer sealer, RecordEncoder<T> encoder) {
        this.shape = shape;
        this.sealer = sealer;
        this.encoder = encoder;
        this.margins = new MarginWriter<>(shape, encoder);
    }

    /** Starts a file, which messages call {@code name}. The caller closes it, if {@link #finish} has not. */
    public void open(String name, OutputStream file) throws IOException {
        Spool spool = encoder.headerCountsRecords() ? new Spool() : null;
        output = new Output(name, file, spool == null ? startFile(file) : new RecordSink(spool, shape, false), spool);
    }

    /** Writes a record, or refuses it and leaves the file as it was. */
    public void write(@Nullable T record) throws IOException {
        Output open = Objects.requireNonNull(output);
        try {
            if (record == null) {
                throw new BadRecordException("it is null");
            }
            encode(record, open.records.begin());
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

    @Nullable
    FolderChoice<T> partitions() {
        return encoder.partitions();
    }

    /** Completes the file and closes it. */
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
        if (open.spool == null) {
            open.records.close();
        } else {
            open.records.drain();
            startFile(open.file).drain();
            open.spool.copyTo(open.file);
            open.file.close();
        }
    }

    /** Frees what the sink holds, whether or not the file is complete. */
    @Override
    public void close() {
        Output open = output;
        output = null;
        Quietly.close(open == null ? null : open.spool);
    }

    private RecordSink startFile(OutputStream file) throws IOException {
        RecordSink sink = new RecordSink(file, shape, true);
        if (sealer.framesArchives()) {
            sink.allowArchives();
        }
        try {
            RecordBuffer start = sink.begin();
            margins.putMarker(start);
            sealer.sealStart(start);
            encoder.encodeHeader(start, count);
            sink.commitHeader();
        } catch (BadRecordException e) {
            throw new IOException("Cannot write the file header: " + e.getMessage(), e);
        }
        return sink;
    }

    private IOException refusal(Output open, Exception cause) {
        return new IOException(
                "Cannot write record " + (count + 1) + " of " + open.name + ": "
                        + (cause instanceof BadRecordException ? cause.getMessage() : cause.toString()) + ".",
                cause);
    }
}
