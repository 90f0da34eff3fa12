package io.splitwright.runtime.wholefile;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.mapreduce.PieceRecordReader;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.reject.Origin;
import io.splitwright.runtime.setting.Sizes;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.Heap;
import io.splitwright.runtime.storage.InputFile;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads each file of a split as one record. The bytes are fetched first and decoded afterwards, so a failure of the
 * storage is never taken for a bad record.
 *
 * @param <V> the type of the records
 */
public abstract class WholeFileRecordReader<V> extends PieceRecordReader<Text, V> {
    private WholeFileOptions options;
    private @Nullable FileDecompression compression;
    private @Nullable Piece piece;
    private boolean unread;
    private @Nullable Text key;
    private @Nullable V value;

    protected WholeFileRecordReader(WholeFileOptions options, BadRecordPolicy policy) {
        super(policy);
        this.options = options;
    }

    /** Builds the record. An exception makes the file a bad record. */
    protected abstract V decode(WholeFile file) throws IOException;

    @Override
    protected final void readSettings(Configuration conf) {
        options = options.under(conf);
        compression = options.decompress() ? new FileDecompression(conf) : null;
    }

    @Override
    protected final boolean readsAhead(Piece piece) {
        return !options.streams() && piece.fileLength() <= options.maxFileSize();
    }

    @Override
    protected final void startPiece(Piece piece) {
        this.piece = piece;
        // Another format's planner may have cut the file.
        unread = piece.startsFile();
    }

    @Override
    protected final boolean nextInPiece() throws IOException {
        // The last record goes first: the heap may have no room for two.
        key = null;
        value = null;
        if (!unread) {
            return false;
        }
        unread = false;
        countSeen();
        Piece file = piece();
        if (!options.streams() && file.fileLength() > options.maxFileSize()) {
            rejectCurrent(tooLarge("the file has " + file.fileLength() + " bytes,"));
            return false;
        }
        byte[] stored = options.streams() ? null : fetch();
        try {
            value = build(file, stored, compression);
        } catch (IOException | RuntimeException e) {
            // ImageIO's readers, among others, wrap it.
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw Heap.tooSmall(file.location(), file.fileLength(), full);
            }
            rejectCurrent(e);
            return false;
        } catch (OutOfMemoryError e) {
            throw Heap.tooSmall(file.location(), file.fileLength(), e);
        }
        key = new Text(file.relativePath());
        return true;
    }

    private byte[] fetch() throws IOException {
        try (InputFile file = file()) {
            byte[] bytes = file.readWhole();
            file.requireUnchanged();
            return bytes;
        }
    }

    private V build(Piece file, byte @Nullable [] stored, @Nullable FileDecompression codecs) throws IOException {
        byte[] bytes = codecs == null || stored == null ? stored : decompress(codecs, file.location(), stored);
        return decode(new WholeFile(
                file,
                new StoredContent(file.location(), file.fileLength(), file.modifiedAt(), storage(), codecs),
                bytes,
                this::count));
    }

    private byte[] decompress(FileDecompression codecs, String location, byte[] stored) {
        try {
            return codecs.readAll(location, stored, (int) options.maxFileSize())
                    .orElseThrow(() -> tooLarge("decompressed, the file is"));
        } catch (IOException e) {
            throw new BadRecordException("the file is damaged, or not compressed as its name says: " + e, e);
        }
    }

    private BadRecordException tooLarge(String subject) {
        return new BadRecordException(subject + " over the limit of " + Sizes.format(options.maxFileSize())
                + " for a file in memory. Declare the content as a FileContent, which streams, or raise maxFileSize in"
                + " @WholeFileInput or the setting " + WholeFileOptions.MAX_FILE_SIZE + " (up to 2 GiB)");
    }

    @Override
    protected final long bytesIntoPiece() {
        return unread ? 0 : Long.MAX_VALUE;
    }

    @Override
    protected final Origin currentOrigin() {
        return new Origin(piece().location(), 0, null);
    }

    @Override
    public final Text getCurrentKey() {
        return current(key);
    }

    @Override
    public final V getCurrentValue() {
        return current(value);
    }

    private Piece piece() {
        return current(piece);
    }

    private static <T> T current(@Nullable T part) {
        if (part == null) {
            throw new IllegalStateException("The reader is on no record: nextKeyValue must have given true.");
        }
        return part;
    }
}
