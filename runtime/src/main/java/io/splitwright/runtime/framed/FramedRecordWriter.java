package io.splitwright.runtime.framed;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.splittable.SplittableRecordWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames, and refuses a payload that would not read back equal. A part file's header comes from its first
 * record, so a part file of no records is empty.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class FramedRecordWriter<K, V> extends SplittableRecordWriter<K, V> {
    private final FramedLayout layout;
    private final boolean hasHeader;
    private @Nullable Envelope envelope;
    private byte[] header = {};

    protected FramedRecordWriter(FramedLayout layout) {
        super(layout.options());
        this.layout = layout;
        this.hasHeader = !layout.head().equals(FileHead.NONE);
    }

    protected abstract void putPayload(V record, RecordBuffer out) throws IOException;

    /** Puts the file header that the record carries. */
    protected void putHeader(V record, RecordBuffer out) throws IOException {
        throw new BadRecordException(
                "the format's files have a header, but the record has no @FileHeader component to write it from");
    }

    @Override
    protected final void readLayoutSettings(Configuration conf) {
        envelope = layout.newEnvelope(conf);
    }

    @Override
    protected final boolean framesArchives() {
        return Objects.requireNonNull(envelope).framesArchives();
    }

    @Override
    protected final void encode(V record, RecordBuffer out) throws IOException {
        Envelope frames = Objects.requireNonNull(envelope);
        if (hasHeader) {
            encodeHeaderOf(record, out, frames);
        }
        int prefix = frames.prefixSize();
        out.reserve(prefix);
        out.setSize(out.size() + prefix);
        int from = out.size();
        putPayload(record, out);
        if (hasHeader || recordCount() > 0) {
            frames.protectStart(out, from);
        }
        frames.seal(out, from);
    }

    private void encodeHeaderOf(V record, RecordBuffer out, Envelope frames) throws IOException {
        int from = out.size();
        putHeader(record, out);
        if (recordCount() == 0) {
            header = Arrays.copyOfRange(out.bytes(), from, out.size());
            layout.head().seal(out, from);
            frames.useHeader(header);
            out.countAsFraming(out.size() - from);
        } else if (Arrays.equals(header, 0, header.length, out.bytes(), from, out.size())) {
            out.setSize(from);
        } else {
            throw new BadRecordException("its file header differs from that of the part file's first record, so it"
                    + " would not read back equal. Give all records one header, or write them to separate outputs");
        }
    }
}
