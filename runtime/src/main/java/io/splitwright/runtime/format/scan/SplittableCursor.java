package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.source.ByteSource;
import io.splitwright.runtime.format.source.Place;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.format.source.TranscodedSource;
import io.splitwright.runtime.format.source.TrimmedSource;
import io.splitwright.runtime.format.store.Heap;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.StorageException;
import io.splitwright.runtime.format.text.WrongAssumption;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads files that hold many records: a {@link Framer} finds each one's bytes, and a {@link RecordDecoder} builds it. A
 * failure to find a record ends the reading, whatever the policy for bad ones.
 *
 * @param <T> the record type
 */
public final class SplittableCursor<T> implements Cursor<T>, ReadContext {
    /** How many bytes a reader asks for at a time. Its buffer starts at this size, and grows for a longer record. */
    public static final Setting<Long> BUFFER_SIZE =
            Setting.ofSize("splitwright.read.buffer.size", FileShape.LARGEST_RECORD_SIZE);

    private static final long DEFAULT_BUFFER_SIZE = 128 << 10;

    /** How far before its start a piece first looks for a parent. */
    private static final long FIRST_REACH = 64 << 10;

    /**
     * A framing and a binding, ready to read.
     *
     * @param framers gives one for each piece
     * @param framesArchives whether the frames are those of an archive or another container, which is otherwise refused
     * @param <T> the record type
     */
    public record Parts<T>(Supplier<Framer> framers, RecordDecoder<T> decoder, boolean framesArchives) {}

    private final Engine engine;
    private final BadRecords badRecords;
    private final FileShape shape;
    private final int bufferSize;
    private final Function<ReadContext, Parts<T>> layout;
    private final Supplier<Framer> framers;
    private final RecordDecoder<T> decoder;
    private final Sources sources;
    private final Lineage lineage = new Lineage();
    private long reach;

    private @Nullable Window window;
    private @Nullable Piece piece;
    private @Nullable InputFile input;
    private @Nullable Codec codec;
    private @Nullable ByteSource source;
    private @Nullable RecordScanner scanner;

    public SplittableCursor(Engine engine, FileShape declared, Function<ReadContext, Parts<T>> layout) {
        this.engine = engine;
        this.badRecords = engine.badRecords();
        this.shape = declared.under(engine.settings());
        this.bufferSize = Math.toIntExact(BUFFER_SIZE.get(engine.settings(), DEFAULT_BUFFER_SIZE));
        this.layout = layout;
        Parts<T> parts = layout.apply(this);
        this.framers = parts.framers();
        this.decoder = parts.decoder();
        this.sources = new Sources(shape, engine.codecs(), parts.framesArchives());
    }

    @Override
    public boolean readsAhead(Piece next) {
        return true;
    }

    @Override
    public void start(Piece next) throws IOException {
        piece = next;
        try {
            input = engine.file();
            codec = sources.codecOf(input);
            source = sources.open(next, input, codec);
            if (source == null) {
                return;
            }
            OptionalLong promised = OptionalLong.empty();
            if (shape.margins().hasTrailer()) {
                TrimmedSource trimmed = new TrimmedSource(source, shape);
                source = trimmed;
                if (shape.margins().holdsTrailer()) {
                    long length = codec == null && trimmed.seeksCheaply() ? Math.max(0, next.knownLength()) : 0;
                    promised = MarginReader.readTrailer(trimmed, length, decoder);
                } else if (next.startsFile() && next.knownLength() != 0) {
                    engine.count(FormatCounter.FILE_TRAILERS);
                }
            }
            if (window == null) {
                window = new Window(source, bufferSize, (int) shape.maxRecordSize());
            } else {
                window.reset(source);
            }
            window.skipsOverlong(badRecords.skips());
            scanner = new RecordScanner(source, window, framers.get(), shape);
            scanner.expect(next.startsFile() ? promised : OptionalLong.empty());
            if (badRecords.skips() && next.knownLength() >= 0) {
                scanner.keepHead();
            }
            scanner.open(next.startsFile(), engine::count, decoder::startFile);
            lineage.restart(scanner.startsAtFirst());
            reach = FIRST_REACH;
            if (!badRecords.skips()) {
                scanner.stopAtLimit();
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw fatal(e);
        }
    }

    @Override
    public @Nullable T next() throws IOException {
        RecordScanner records = scanner;
        Window in = window;
        while (records != null && in != null) {
            try {
                if (!records.next()) {
                    break;
                }
            } catch (BadRecordException e) {
                lineage.lose(offset());
                skip(e, true);
                continue;
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw fatal(e);
            }
            try {
                T value = decode(records, in);
                badRecords.countSeen();
                return value;
            } catch (FramingException | OutOfMemoryError e) {
                throw fatal(e);
            } catch (IOException | RuntimeException e) {
                skip(e, false);
            }
        }
        // Every piece, or one could give records of a file that was rewritten while it was read.
        current(input).requireUnchanged();
        return null;
    }

    private T decode(RecordScanner records, Window in) throws IOException {
        while (true) {
            try {
                return decoder.decode(in);
            } catch (Lineage.Unknown e) {
                lookBack(records);
            }
        }
    }

    private void lookBack(RecordScanner records) throws FramingException {
        try {
            records.lookBack(reach, decoder, lineage);
            reach *= 4;
        } catch (IOException | RuntimeException e) {
            throw new FramingException("the search for a record's parent failed: " + BadRecords.reasonOf(e), e);
        }
    }

    @Override
    public Lineage lineage() {
        return lineage;
    }

    private void skip(Exception cause, boolean byFramer) throws IOException {
        if (WrongAssumption.isBehind(cause)) {
            throw fatal(new FramingException(String.valueOf(cause.getMessage()), cause));
        }
        if (!badRecords.skips()) {
            current(input).requireUnchanged();
        }
        badRecords.countSeen();
        badRecords.reject(origin(byFramer), cause);
    }

    private IOException fatal(Throwable cause) throws IOException {
        String location = piece().location();
        String place = location + " at offset " + (scanner == null ? 0 : scanner.fileOffset());
        if (cause instanceof OutOfMemoryError error) {
            return Heap.tooSmall("the record in " + place, window == null ? bufferSize : window.bytes().length, error);
        }
        Optional<StorageException> storage = StorageException.behind(cause);
        if (storage.isPresent()) {
            return storage.get();
        }
        if (input != null) {
            // A file that changes under its reader can look damaged in any way.
            input.requireUnchanged();
        }
        if (cause instanceof FramingException && scanner != null) {
            place = new Origin(location, offset(), null, line(), null).place();
        }
        String reason =
                cause instanceof IOException && cause.getMessage() != null ? cause.getMessage() : cause.toString();
        return new IOException("Cannot read " + BadRecords.describe(place, reason), cause);
    }

    @Override
    public void end() throws IOException {
        ByteSource open = source;
        input = null;
        source = null;
        scanner = null;
        if (open != null) {
            open.close();
        }
    }

    @Override
    public long bytesIntoPiece() {
        return scanner == null ? 0 : (codec == null ? offset() : current(input).position()) - piece().start();
    }

    @Override
    public Origin origin() {
        return origin(false);
    }

    private Origin origin(boolean refusedByFramer) {
        byte[] bytes = current(window).copyContent();
        boolean lostBytes = shape.transcodes()
                && IntStream.range(0, bytes.length).anyMatch(i -> bytes[i] == TranscodedSource.INVALID);
        Provenance.Head head = lostBytes ? null : current(scanner).head(refusedByFramer);
        return new Origin(piece().location(), offset(), bytes, line(), Provenance.of(piece(), head));
    }

    @Override
    public Optional<Replay<T>> newReplay() {
        return Optional.of(new Replay<>(engine, shape, layout));
    }

    private LongSupplier line() {
        Place place =
                current(source).place(current(scanner).offset()).orElseGet(() -> Place.at(piece(), codec, offset()));
        return () -> place.line(engine.storage(), shape);
    }

    @Override
    public long offset() {
        return current(scanner).fileOffset();
    }

    @Override
    public Piece piece() {
        return current(piece);
    }

    @Override
    public Settings settings() {
        return engine.settings();
    }

    @Override
    public void count(FormatCounter counter) {
        engine.count(counter);
    }

    @Override
    public <C> C decode(ContentCodec<C> codec, byte[] bytes) throws IOException {
        return engine.decode(codec, bytes);
    }

    private static <P> P current(@Nullable P part) {
        if (part == null) {
            throw new IllegalStateException("There is no current record: nextKeyValue must first give true.");
        }
        return part;
    }
}
