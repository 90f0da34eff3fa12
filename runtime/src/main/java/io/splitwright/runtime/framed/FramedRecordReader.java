package io.splitwright.runtime.framed;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.TextDecoder;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.splittable.SplittableRecordReader;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads frames. A subclass builds each record from the payload, through {@link #text}, {@link #bytes} or {@link
 * #content}.
 *
 * @param <V> the type of the records
 */
public abstract class FramedRecordReader<V> extends SplittableRecordReader<V> {
    private final FramedLayout layout;
    private final TextDecoder decoder;
    private @Nullable Envelope envelope;

    protected FramedRecordReader(FramedLayout layout, BadRecordPolicy policy) {
        super(layout.options(), policy);
        this.layout = layout;
        this.decoder = new TextDecoder(layout.options());
    }

    /** Takes the file's header, which is framed in the window as a payload is. An exception fails the task. */
    protected void decodeHeader(Window in) throws IOException {
        // No component takes it.
        for (int line = 0; line < layout.head().lines(); line++) {
            in.passOver(FormatCounter.TITLE_LINES);
        }
    }

    protected final String text(Window in) {
        return decoder.decode(in.bytes(), in.from(), in.to());
    }

    protected final byte[] bytes(Window in) {
        return in.copyContent();
    }

    protected final <T> T content(Window in, ContentCodec<T> codec) throws IOException {
        return codec.decode(in.copyContent(), this::count);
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
    protected final Framer newFramer() {
        Envelope frames = Objects.requireNonNull(envelope);
        return layout.head().equals(FileHead.NONE) ? frames : new AfterHeader(frames);
    }

    private final class AfterHeader implements Framer {
        private final Envelope frames;

        AfterHeader(Envelope frames) {
            this.frames = frames;
        }

        @Override
        public void readHeader(Window in) throws IOException {
            layout.head().scan(in, options().bufferCharset());
            frames.useHeader(in.copyContent());
            try {
                decodeHeader(in);
            } catch (IOException | RuntimeException e) {
                throw new BadRecordException(Objects.toString(e.getMessage(), e.toString()), e);
            }
            frames.readHeader(in);
        }

        @Override
        public boolean scan(Window in) throws IOException {
            return frames.scan(in);
        }

        @Override
        public boolean seekStart(Window in, long first, long cut) throws IOException {
            return frames.seekStart(in, first, cut);
        }

        @Override
        public boolean mayGuessWrong(Window in, long cut) {
            return frames.mayGuessWrong(in, cut);
        }

        @Override
        public void checkEnd(Window in, long first) throws IOException {
            frames.checkEnd(in, first);
        }
    }
}
