package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.format.rejected.RejectsCursor;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.OpeningEngine;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.schema.PlainRecords;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Reasons;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The files that a command was given, to be read by any number of threads.
 *
 * @param <T> the record type
 */
public final class Input<T> {
    /** What opening a file costs, in bytes that could be read meanwhile. */
    private static final long OPEN_COST = 32 << 10;

    private final RecordFormat<T> format;
    private final Settings settings;
    private final InputPolicy policy;
    private final FileFinder found;
    private final List<Piece> files;
    private final long size;
    private final Codecs codecs;
    private final InputStorage storage;

    /** Lists the paths. Whatever stops that is a {@link UsageError}. */
    public Input(RecordFormat<T> format, List<String> paths, StorageOptions options) {
        this.format = format;
        this.settings = options.settings();
        try {
            InputPolicy declared = format.inputPolicy();
            this.policy = declared.under(settings, 1, declared.maxSize(), declared.recursive());
            boolean goesBack = format.layout() instanceof SplittableLayout<T> records && records.readsEndFirst();
            this.found = new FileFinder(policy, options, goesBack);
            found.addAll(paths);
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageError(Reasons.of(e));
        }
        this.files = found.files();
        this.size = files.stream().anyMatch(file -> file.knownLength() < 0)
                ? -1
                : files.stream().mapToLong(Piece::length).sum();
        this.codecs = found.codecs();
        this.storage = new InputStorage(found);
    }

    public RecordFormat<T> format() {
        return format;
    }

    public Settings settings() {
        return settings;
    }

    /** Each file as one piece: in the order of the arguments, and within a folder in that of their paths. */
    public List<Piece> files() {
        return files;
    }

    public Map<PassedOver, Long> passedOver() {
        return found.passedOver();
    }

    /** The bytes of all files as they are stored, or -1 if one is a stream. */
    public long size() {
        return size;
    }

    public long bytesRead() {
        return storage.bytesRead();
    }

    /** All the input, in order, as lists of about so many bytes. A file that cannot be cut may make one larger. */
    public List<List<Piece>> batches(long wanted) {
        long most = policy.splitSize(wanted);
        List<List<Piece>> batches = new ArrayList<>();
        long held = most;
        for (Piece file : files()) {
            long count = file.length() > most && canCut(file) ? (file.length() - 1) / most + 1 : 1;
            long each = (file.length() - 1) / count + 1;
            for (long i = 0; i < count; i++) {
                Piece piece = count == 1 ? file : file.range(i * each, Math.min(each, file.length() - i * each));
                long weight = Math.min(piece.length(), most) + OPEN_COST;
                if (held + weight > most) {
                    batches.add(new ArrayList<>());
                    held = 0;
                }
                batches.get(batches.size() - 1).add(piece);
                held += weight;
            }
        }
        return batches;
    }

    private boolean canCut(Piece file) {
        return policy.cutting() == InputPolicy.Cutting.AUTO
                && file.knownLength() >= 0
                && format.layout()
                        .whyNotCut(Sources.planningName(file.location(), found), codecs)
                        .isEmpty();
    }

    public Records<T> read(List<Piece> pieces, BadRecords badRecords) {
        return new Records<>(pieces.iterator(), badRecords, format.layout()::newCursor);
    }

    /** Gives {@code out}, filled in, for each record that the layout need not build. */
    public Records<Object> read(List<Piece> pieces, BadRecords badRecords, Projection out) {
        return new Records<>(
                pieces.iterator(), badRecords, engine -> format.layout().newCursor(engine, out));
    }

    /** Whether each record may go straight into a projection. The search for a rejected one would pass others into it. */
    public boolean needsNoRecords() {
        return format.layout() instanceof SplittableLayout
                && PlainRecords.isPlain(format.schema())
                && files.stream().noneMatch(file -> RejectNames.isInput(file.location(), file.relativePath()));
    }

    /** The records of some pieces, for one thread. */
    public final class Records<R> extends OpeningEngine implements Closeable {
        private final Iterator<Piece> pieces;
        private final BadRecords badRecords;
        private final Cursor<R> cursor;
        private @Nullable Cursor<R> records;

        private Records(Iterator<Piece> pieces, BadRecords badRecords, Function<Engine, Cursor<R>> cursors) {
            super(settings, codecs, storage);
            this.pieces = pieces;
            this.badRecords = badRecords;
            this.cursor = RejectsCursor.around(cursors, policy, this);
        }

        /** The next good record, or null after the last. */
        public @Nullable R next() throws IOException {
            R record = records == null ? null : records.next();
            while (record == null && pieces.hasNext()) {
                close();
                records = enter(pieces.next(), cursor);
                record = records.next();
            }
            return record;
        }

        /** The file of the last record. */
        public String location() {
            return cursor.piece().location();
        }

        public long offset() {
            return cursor.offset();
        }

        @Override
        public void close() throws IOException {
            records = null;
            leave(cursor);
        }

        @Override
        public BadRecords badRecords() {
            return badRecords;
        }

        @Override
        public void count(FormatCounter counter) {}
    }
}
