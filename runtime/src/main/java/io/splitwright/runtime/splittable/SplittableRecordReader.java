package io.splitwright.runtime.splittable;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.ByteSource;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.FramingException;
import io.splitwright.runtime.frame.RecordScanner;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.mapreduce.PieceRecordReader;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.reject.Origin;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.Heap;
import io.splitwright.runtime.storage.InputFile;
import io.splitwright.runtime.storage.StorageException;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of a split: a layout's {@link Framer} finds each one's bytes, and {@link #decode} builds it.
 * Decoding touches no storage, so its failures are bad records; a failure to find a record fails the task.
 *
 * @param <V> the type of the records
 */
public abstract class SplittableRecordReader<V> extends PieceRecordReader<LongWritable, V> {
    private final boolean skips;
    private FrameOptions options;
    private int bufferSize;
    private @Nullable Sources sources;
    private @Nullable Window window;
    private @Nullable Piece piece;
    private @Nullable InputFile input;
    private @Nullable CompressionCodec codec;
    private @Nullable ByteSource source;
    private @Nullable RecordScanner scanner;
    private @Nullable V value;

    protected SplittableRecordReader(FrameOptions options, BadRecordPolicy policy) {
        super(policy);
        this.skips = policy.skips();
        this.options = options;
    }

    /** Gives the framer for the next piece. */
    protected abstract Framer newFramer() throws IOException;

    /**
     * Builds the record that is framed in the window. An exception, other than a {@link FramingException}, makes it a
     * bad record, whose bytes are then copied from the window: leave them as they are.
     */
    protected abstract V decode(Window in) throws IOException;

    /** For a layout to read its own settings, before {@link #configure}. */
    protected void readLayoutSettings(Configuration conf) throws IOException {}

    /** Whether the layout's frames are those of an archive or another container, which is otherwise refused. */
    protected boolean framesArchives() {
        return false;
    }

    /** The declared options, under the job's settings. */
    protected final FrameOptions options() {
        return options;
    }

    protected final String filePath() {
        return current(piece).relativePath();
    }

    protected final long fileSize() {
        return current(piece).fileLength();
    }

    protected final Instant modifiedAt() {
        return Instant.ofEpochMilli(current(piece).modifiedAt());
    }

    /** The offset of the record's first byte. In a compressed file, it counts the decompressed bytes. */
    protected final long offset() {
        return current(scanner).fileOffset();
    }

    @Override
    protected final void readSettings(Configuration conf) throws IOException {
        options = FrameSettings.apply(options, conf);
        bufferSize = Math.toIntExact(FrameSettings.BUFFER_SIZE.get(conf, FrameSettings.DEFAULT_BUFFER_SIZE));
        window = null;
        readLayoutSettings(conf);
        sources = new Sources(options, conf, framesArchives());
    }

    @Override
    protected final void startPiece(Piece next) throws IOException {
        piece = next;
        try {
            input = file();
            codec = current(sources).codecOf(input);
            source = current(sources).open(next, input, codec);
            if (source == null) {
                return;
            }
            if (window == null) {
                window = new Window(source, bufferSize, (int) options.maxRecordSize());
            } else {
                window.reset(source);
            }
            scanner = new RecordScanner(source, window, newFramer(), options);
            scanner.open(next.startsFile(), this::count);
            if (!skips) {
                scanner.stopAtLimit();
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw fatal(e);
        }
    }

    @Override
    protected final boolean nextInPiece() throws IOException {
        RecordScanner records = scanner;
        Window in = window;
        while (records != null && in != null) {
            try {
                if (!records.next()) {
                    break;
                }
            } catch (BadRecordException e) {
                skip(e);
                continue;
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw fatal(e);
            }
            try {
                value = decode(in);
                countSeen();
                return true;
            } catch (FramingException | OutOfMemoryError e) {
                throw fatal(e);
            } catch (IOException | RuntimeException e) {
                skip(e);
            }
        }
        value = null;
        // Every piece, or one could give records of a file that was rewritten while it was read.
        current(input).requireUnchanged();
        return false;
    }

    private void skip(Exception cause) throws IOException {
        if (!skips) {
            current(input).requireUnchanged();
        }
        countSeen();
        rejectCurrent(cause);
    }

    private IOException fatal(Throwable cause) throws IOException {
        value = null;
        String location = current(piece).location();
        String place = location + " at offset " + (scanner == null ? 0 : scanner.fileOffset());
        if (cause instanceof OutOfMemoryError error) {
            long held = window == null ? bufferSize : window.bytes().length;
            return Heap.tooSmall("the record in " + place, held, error);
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
            place = new Origin(location, offset(), null, lineOfCurrent()).place();
        }
        String reason =
                cause instanceof IOException && cause.getMessage() != null ? cause.getMessage() : cause.toString();
        return new IOException("Cannot read " + place + ": " + reason + (reason.endsWith(".") ? "" : "."), cause);
    }

    @Override
    protected final void endPiece() throws IOException {
        ByteSource open = source;
        input = null;
        source = null;
        scanner = null;
        value = null;
        if (open != null) {
            open.close();
        }
    }

    @Override
    protected final long bytesIntoPiece() {
        RecordScanner records = scanner;
        InputFile file = codec == null ? null : input;
        if (records == null) {
            return 0;
        }
        return (file == null ? records.fileOffset() : file.getPos())
                - current(piece).start();
    }

    @Override
    protected final Origin currentOrigin() {
        return new Origin(current(piece).location(), offset(), current(window).copyContent(), lineOfCurrent());
    }

    private LongSupplier lineOfCurrent() {
        Place place = source instanceof Bzip2Source blocks
                ? blocks.place(current(scanner).offset(), current(codec))
                : new Place(current(piece), codec, 0, offset());
        return () -> place.line(storage(), options);
    }

    @Override
    public final LongWritable getCurrentKey() {
        return new LongWritable(offset());
    }

    @Override
    public final V getCurrentValue() {
        return current(value);
    }

    private static <T> T current(@Nullable T part) {
        if (part == null) {
            throw new IllegalStateException("There is no current record: nextKeyValue must first give true.");
        }
        return part;
    }
}
