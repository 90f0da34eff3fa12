package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.source.TrimmedSource;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.LineEnds;
import io.splitwright.runtime.format.text.MarginSearch;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Margins} of a file. */
final class MarginReader {
    /** The longest header that goes with a rejected record. */
    private static final int LONGEST_KEPT = 1 << 20;

    private MarginReader() {}

    /** Frames the header that ends at the marker, without its last line's end. */
    static void frameHeader(Window in, FileShape shape) throws IOException {
        MarginSearch search = new MarginSearch(shape);
        LineEnds ends = search.lineEnds();
        // Counted from the position, which stays at the header's start.
        int line = 0;
        for (int at = 0; at <= in.maxRecordSize() && in.require(line + 1); at++) {
            in.require(at + 2);
            byte[] bytes = in.bytes();
            int index = in.position() + at;
            if (index < in.limit() && bytes[index] != ends.cr() && !ends.isLineFeed(bytes[index])) {
                continue;
            }
            at += index + 1 < in.limit() && bytes[index] == ends.cr() && ends.isLineFeed(bytes[index + 1]) ? 1 : 0;
            if (!shape.margins().holdsHeader()) {
                in.passOver(FormatCounter.TITLE_LINES);
            }
            if (search.endsHeader(bytes, in.position() + line, index)) {
                in.frame(in.position(), index, Math.min(in.position() + at + 1, in.limit()));
                return;
            }
            line = at + 1;
        }
        throw new FramingException("no line " + (in.available() > in.maxRecordSize() ? "within the record limit " : "")
                + "starts with " + Excerpts.quote(shape.margins().headerEnd())
                + ", which ends the file's header. Check fileHeaderEnd and the charset");
    }

    /** Gives the decoder the trailer, and returns the number of records that it promises. */
    static OptionalLong readTrailer(TrimmedSource source, long length, RecordDecoder<?> decoder) throws IOException {
        Optional<byte[]> trailer = source.readTrailer(length);
        if (trailer.isEmpty()) {
            return OptionalLong.empty();
        }
        Window in = Window.over(trailer.get());
        in.frame(0, in.limit(), in.limit());
        try {
            return decoder.decodeTrailer(in);
        } catch (IOException | RuntimeException e) {
            throw new FramingException(
                    "the file's trailer is bad, so the file may be cut off: " + BadRecords.reasonOf(e), e);
        }
    }

    /** Passes over a byte-order mark, and refuses a file in another encoding. */
    static void skipMark(Window in, FileShape options) throws IOException {
        in.require(ByteOrderMark.UTF_16_SIGN);
        ByteOrderMark mark = ByteOrderMark.at(in.bytes(), in.position(), in.limit());
        if (mark != null) {
            mark.check(options.bufferCharset());
            in.skip(mark.bytes().length);
        } else if (ByteOrderMark.isUnmarkedUtf16(in.bytes(), in.position(), in.limit())) {
            throw new FramingException(
                    "every other byte at the file's start is a NUL, as in UTF-16. Declare charset = \"UTF-16"
                            + (in.bytes()[in.position()] == 0 ? "BE" : "LE") + "\", or save the file as "
                            + options.charset());
        }
    }

    /** What lies before the position, in Base64, or null if it is too long to keep. */
    static @Nullable String copyHeader(Window in) throws IOException {
        long end = in.offset();
        if (end > LONGEST_KEPT) {
            return null;
        }
        in.seek(0);
        in.require((int) end);
        byte[] header = Arrays.copyOfRange(in.bytes(), in.position(), in.position() + (int) end);
        in.seek(end);
        return Base64.getEncoder().encodeToString(header);
    }
}
