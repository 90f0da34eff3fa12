package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.text.LineEnds;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decodes rejected records from their kept bytes and the head of their file, without that file.
 *
 * @param <T> the record type
 */
public final class Replay<T> implements ReadContext {
    /** Says, in words that can follow "because", why only the record's file can give the record. */
    public static final class NeedsFile extends Exception {
        private static final long serialVersionUID = 1L;

        public NeedsFile(String why) {
            super(why, null, false, false);
        }
    }

    private final Engine engine;
    private final FileShape shape;
    private final Lineage lineage = new Lineage();
    private final SplittableCursor.Parts<T> parts;
    private @Nullable Piece piece;
    private long offset;
    private Provenance.@Nullable Head bound;
    private @Nullable Framer framer;

    Replay(Engine engine, FileShape shape, Function<ReadContext, SplittableCursor.Parts<T>> layout) {
        this.engine = engine;
        this.shape = shape;
        this.parts = layout.apply(this);
    }

    /** For a line that says nothing of its file. It will do for a layout that has no header and no checksums. */
    public Provenance.Head assumeHead(String reason) throws NeedsFile {
        if (RecordLimit.isReason(reason) || parts.framers().get().verifies()) {
            throw new NeedsFile("its line does not hold all of its frame");
        }
        return new Provenance.Head("", shape.transcodes(), Map.of());
    }

    /** Gives null if the bytes are no record now, such as a comment. Any other exception makes them a bad record. */
    public @Nullable T read(Piece file, long at, byte[] bytes, Provenance.Head head) throws IOException, NeedsFile {
        if (shape.margins().holdsTrailer() || head.transcoded() != shape.transcodes()) {
            throw new NeedsFile(shape.margins().holdsTrailer() ? "it holds the trailer" : "the charset has changed");
        }
        boolean isBound = head.equals(bound) && file.equals(piece);
        piece = file;
        offset = at;
        Framer frames = isBound ? Objects.requireNonNull(framer) : bind(head, bytes);
        lineage.restart(false);
        try {
            Optional<Survey> survey = parts.decoder().startFile();
            Window in = frame(frames, bytes);
            if (in == null) {
                return null;
            }
            if (survey.isPresent()) {
                survey.get().see(in);
                survey.get().settle();
                survey.get().adopt(head.spellings());
            }
            return parts.decoder().decode(in);
        } catch (Lineage.Unknown e) {
            throw new NeedsFile("it has a @Parent");
        }
    }

    private @Nullable Window frame(Framer frames, byte[] bytes) throws IOException {
        Window in = Window.over(frames.unwraps() ? bytes : orLineEnd(bytes));
        in.begin();
        in.countInto(engine::count);
        if (frames.unwraps()) {
            in.frame(0, in.limit(), in.limit());
            return in;
        }
        boolean isRecord = frames.scan(in);
        if (in.available() > 0) {
            throw new FramingException("its " + bytes.length + " bytes are more than one record of this format");
        }
        return isRecord ? in : null;
    }

    private byte[] orLineEnd(byte[] bytes) {
        return bytes.length > 0
                ? bytes
                : new byte[] {LineEnds.of(shape.bufferCharset()).lf()};
    }

    /** Reads the header, with something after it, as a framer may look ahead or take more than was the header. */
    private Framer bind(Provenance.Head head, byte[] bytes) throws NeedsFile {
        bound = null;
        Framer frames = parts.framers().get();
        byte[] after = frames.unwraps() && !shape.isText() ? new byte[Long.BYTES] : orLineEnd(bytes);
        try {
            byte[] header = Base64.getDecoder().decode(head.header());
            byte[] file = Arrays.copyOf(header, header.length + after.length);
            System.arraycopy(after, 0, file, header.length, after.length);
            Window in = Window.over(file);
            new RecordScanner(Window.NOTHING, in, frames, shape).open(false, counter -> {}, Optional::empty);
            if (in.offset() != header.length) {
                throw new BadRecordException("it is longer or shorter");
            }
        } catch (IOException | RuntimeException e) {
            throw new NeedsFile(
                    head.header().isEmpty()
                            ? "its line has no header"
                            : "its header is not one of this format (" + BadRecords.reasonOf(e) + ")");
        }
        bound = head;
        framer = frames;
        return frames;
    }

    @Override
    public <C> C decode(ContentCodec<C> codec, byte[] bytes) throws IOException {
        return engine.decode(codec, bytes);
    }

    @Override
    public Settings settings() {
        return engine.settings();
    }

    @Override
    public Piece piece() {
        return Objects.requireNonNull(piece);
    }

    @Override
    public long offset() {
        return offset;
    }

    @Override
    public void count(FormatCounter counter) {
        engine.count(counter);
    }

    @Override
    public Lineage lineage() {
        return lineage;
    }
}
