package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.Sizes;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.scan.Provenance;
import io.splitwright.runtime.format.store.Heap;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads each file as one record. The bytes are fetched first and decoded afterwards, so a failure of the storage is never
 * taken for a bad record.
 *
 * @param <T> the record type
 */
public final class WholeFileCursor<T> implements Cursor<T> {
    private final Engine engine;
    private final WholeFileOptions options;
    private final WholeFileDecoder<T> decoder;
    private final @Nullable FileDecompression decompression;

    private @Nullable Piece piece;
    private boolean unread;

    public WholeFileCursor(Engine engine, WholeFileOptions declared, WholeFileDecoder<T> decoder) {
        this.engine = engine;
        this.options = declared.under(engine.settings());
        this.decoder = decoder;
        this.decompression = options.decompress() ? new FileDecompression(engine.codecs()) : null;
    }

    @Override
    public boolean readsAhead(Piece next) {
        return !options.streams() && next.fileLength() <= options.maxFileSize();
    }

    @Override
    public void start(Piece next) {
        piece = next;
        // Another format's planner may have cut the file.
        unread = next.startsFile();
    }

    @Override
    public @Nullable T next() throws IOException {
        if (!unread) {
            return null;
        }
        unread = false;
        engine.badRecords().countSeen();
        Piece file = Objects.requireNonNull(piece);
        if (!options.streams() && file.knownLength() > options.maxFileSize()) {
            engine.badRecords().reject(origin(), tooLarge("the file has " + file.fileLength() + " bytes,"));
            return null;
        }
        byte[] stored = options.streams() ? null : fetch();
        try {
            return build(file, stored);
        } catch (IOException | RuntimeException e) {
            engine.badRecords().reject(origin(), e);
            return null;
        } catch (OutOfMemoryError e) {
            throw Heap.tooSmall(file.location(), file.fileLength(), e);
        }
    }

    private byte[] fetch() throws IOException {
        try (InputFile file = engine.file()) {
            byte[] bytes = file.length() == InputFile.UNKNOWN_LENGTH
                    ? file.readNBytes((int) options.maxFileSize() + 1)
                    : file.readWhole();
            file.requireUnchanged();
            return bytes;
        }
    }

    private T build(Piece file, byte @Nullable [] stored) throws IOException {
        if (stored != null && stored.length > options.maxFileSize()) {
            throw tooLarge("the stream is");
        }
        byte[] bytes =
                decompression == null || stored == null ? stored : decompress(decompression, file.location(), stored);
        return decoder.decode(new WholeFile(
                file,
                new StoredContent(
                        file.location(), file.fileLength(), file.modifiedAt(), engine.storage(), decompression),
                bytes,
                engine));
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
    public Piece piece() {
        return Objects.requireNonNull(piece);
    }

    @Override
    public long offset() {
        return 0;
    }

    @Override
    public Origin origin() {
        return new Origin(piece().location(), 0, null, () -> 0, Provenance.of(piece(), null));
    }

    @Override
    public long bytesIntoPiece() {
        return unread ? 0 : Long.MAX_VALUE;
    }

    @Override
    public void end() {}
}
