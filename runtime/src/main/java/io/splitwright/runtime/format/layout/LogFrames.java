package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.framing.lines.NonBlankEnvelope;
import io.splitwright.runtime.format.framing.lines.TextEnvelope;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.Sealer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.Supplier;

/** Lines of any length. Blank ones are passed over, as are comments and so many at the start of a file. */
public record LogFrames(int skipped, String comment) implements Frames<RecordDecoder<?>> {
    @Override
    public Supplier<Framer> newFramers(FileShape shape, RecordDecoder<?> decoder, Settings settings) {
        return () -> new Lines(shape.bufferCharset());
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return new Lines(shape.bufferCharset());
    }

    private final class Lines implements Framer, Sealer {
        private final LineFramer titles;
        private final Envelope lines;
        private final byte[] start;

        Lines(Charset charset) {
            this.titles = new LineFramer(charset);
            this.lines = new NonBlankEnvelope(TextEnvelope.lines(charset), charset);
            this.start = comment.getBytes(charset);
        }

        @Override
        public void readHeader(Window in) throws IOException {
            titles.skipTitles(in, skipped);
            lines.readHeader(in);
        }

        @Override
        public boolean scan(Window in) throws IOException {
            boolean isRecord = lines.scan(in);
            if (isRecord && !in.isOverlong() && isComment(in.bytes(), in.from(), in.to())) {
                in.passOver(FormatCounter.COMMENT_LINES);
                return false;
            }
            return isRecord;
        }

        @Override
        public boolean seekStart(Window in, long first, long cut) throws IOException {
            return lines.seekStart(in, first, cut);
        }

        @Override
        public void protectStart(RecordBuffer out, int from) {
            lines.protectStart(out, from);
        }

        @Override
        public void seal(RecordBuffer out, int from) throws IOException {
            if (isComment(out.bytes(), from, out.size())) {
                throw new BadRecordException("it would read back as a comment");
            }
            lines.seal(out, from);
        }

        private boolean isComment(byte[] bytes, int from, int to) {
            return start.length > 0
                    && Arrays.equals(bytes, from, Math.min(to, from + start.length), start, 0, start.length);
        }
    }
}
