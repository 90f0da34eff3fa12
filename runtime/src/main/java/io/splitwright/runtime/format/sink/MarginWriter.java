package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.Margins;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.LineEnds;
import io.splitwright.runtime.format.text.MarginSearch;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the {@link Margins} of one file, and refuses those that would not read back.
 *
 * @param <T> the record type
 */
final class MarginWriter<T> {
    /** The last line of a trailer that no component holds. An empty one would not count. */
    private static final String STAND_IN = "END";

    private final FileShape shape;
    private final Margins margins;
    private final RecordEncoder<T> encoder;
    private final MarginSearch search;
    private final LineEnds ends;
    private @Nullable T holder;

    MarginWriter(FileShape shape, RecordEncoder<T> encoder) {
        this.shape = shape;
        this.margins = shape.margins();
        this.encoder = encoder;
        this.search = new MarginSearch(shape);
        this.ends = search.lineEnds();
    }

    /** Stands in for a header that no component holds. */
    void putMarker(RecordBuffer out) {
        if (!margins.headerEnd().isEmpty() && !margins.holdsHeader()) {
            out.putText(margins.headerEnd());
            out.put(ends.lf());
        }
    }

    /** Completes the header that a file's first record has put from index {@code from} on. */
    void sealHeader(RecordBuffer out, int from) {
        if (!margins.holdsHeader()) {
            return;
        }
        int line = from;
        int end = ends.indexIn(out.bytes(), line, out.size());
        while (end < out.size() && !search.endsHeader(out.bytes(), line, end)) {
            line = end + 1;
            end = ends.indexIn(out.bytes(), line, out.size());
        }
        if (end < out.size() || !search.endsHeader(out.bytes(), line, end)) {
            throw new BadRecordException("the last line of the file header, and no other, must start with "
                    + Excerpts.quote(margins.headerEnd()));
        }
        out.put(ends.lf());
        out.countAsFraming(1);
    }

    /** Refuses a record whose trailer differs from the file's in more than its count. */
    void take(T record, boolean isFirst) throws IOException {
        if (!margins.holdsTrailer()) {
            return;
        }
        Object own = encoder.trailerOf(record);
        if (own == null) {
            throw new BadRecordException("its file trailer is null");
        }
        if (holder == null || isFirst) {
            trailer(record, 1, new byte[] {ends.lf()});
        } else if (!Objects.deepEquals(own, encoder.trailerOf(holder))
                && !Arrays.equals(content(record, 1), content(holder, 1))) {
            throw new BadRecordException("its file trailer differs from that of the file's first record, so it would"
                    + " not read back equal. Give all records one trailer, or write them to separate outputs");
        }
        holder = record;
    }

    /** Ends a file. One whose trailer no record has given is left empty. */
    void finish(RecordSink file, long count) throws IOException {
        if (margins.holdsTrailer() && count == 0) {
            file.discard();
        } else if (margins.hasTrailer()) {
            try {
                file.begin().put(trailer(holder, count, file.lastBytes()));
                file.commitHeader();
            } catch (BadRecordException e) {
                throw new IOException("Cannot write the file trailer: " + e.getMessage(), e);
            }
        }
    }

    private byte[] content(T record, long count) throws IOException {
        RecordBuffer out = new RecordBuffer(shape.bufferCharset());
        encoder.encodeTrailer(record, count, out);
        return Arrays.copyOf(out.bytes(), out.size());
    }

    /** Its lines end as the one before it does, which ends in the bytes {@code before}. */
    private byte[] trailer(@Nullable T record, long count, byte[] before) throws IOException {
        RecordBuffer out = new RecordBuffer(shape.bufferCharset());
        out.put(before);
        out.put(record == null ? new byte[margins.trailerSize()] : content(record, count));
        int contentEnd = out.size();
        int lineEnd = search.lastLineEnd(before, 0, before.length);
        for (int i = record == null ? 0 : Math.max(0, margins.trailerLines() - 1); i < margins.trailerLines(); i++) {
            if (record == null && i == margins.trailerLines() - 1) {
                out.putText(STAND_IN);
            }
            out.put(
                    lineEnd < before.length
                            ? Arrays.copyOfRange(before, lineEnd, before.length)
                            : new byte[] {ends.lf()});
        }
        if (search.trailerStart(out.bytes(), 0, out.size(), before.length == 0) != before.length
                || (record != null && search.trailerEnd(out.bytes(), before.length, out.size()) != contentEnd)
                || out.size() - before.length > shape.maxRecordSize()) {
            throw new BadRecordException("the file trailer would not read back: it must be "
                    + (margins.trailerSize() > 0
                            ? margins.trailerSize() + " bytes"
                            : margins.trailerLines() + " lines after a line end, without the last one's end")
                    + ", within the record limit");
        }
        return Arrays.copyOfRange(out.bytes(), before.length, out.size());
    }
}
