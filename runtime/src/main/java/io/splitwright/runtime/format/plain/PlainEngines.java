package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.layout.FileLayout;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.rejected.RejectsCursor;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.OpeningEngine;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The readers of one stream. There is one for each part that a parallel stream has split off. */
final class PlainEngines<T> {
    private final FileLayout<T> layout;
    private final InputPolicy policy;
    private final PlainOptions options;
    private final Settings settings;
    private final Codecs codecs;
    private final InputStorage storage;
    private final PlainRejects rejects;
    private final Set<Reader> open = ConcurrentHashMap.newKeySet();
    private final AtomicInteger unfinished = new AtomicInteger(1);
    private volatile boolean closed;

    PlainEngines(
            FileLayout<T> layout,
            InputPolicy policy,
            PlainOptions options,
            Codecs codecs,
            InputStorage storage,
            PlainRejects rejects) {
        this.layout = layout;
        this.policy = policy;
        this.options = options;
        this.settings = options.settings();
        this.codecs = codecs;
        this.storage = storage;
        this.rejects = rejects;
    }

    /** Says that there is one more part to wait for. */
    void expectAnother() {
        unfinished.incrementAndGet();
    }

    void close() {
        closed = true;
        open.forEach(reader -> Quietly.close(reader::leavePiece));
    }

    /** Reads one part's pieces in turn. */
    final class Reader extends OpeningEngine {
        private final Iterator<Piece> pieces;
        private final BadRecords badRecords = rejects.newPart();
        private final Cursor<T> cursor;
        private @Nullable Cursor<T> records;
        private boolean done;
        private boolean failed;

        Reader(Iterator<Piece> pieces) {
            super(settings, codecs, storage);
            this.pieces = pieces;
            this.cursor = RejectsCursor.around(layout::newCursor, policy, this);
            open.add(this);
        }

        /** The next record, or null after the last. */
        @Nullable
        T next() throws IOException {
            T record = records == null ? null : records.next();
            while (record == null && !done) {
                record = nextPiece();
            }
            return record;
        }

        private @Nullable T nextPiece() throws IOException {
            leavePiece();
            if (closed || failed) {
                throw new IllegalStateException("The stream is closed, or has failed");
            }
            if (!pieces.hasNext()) {
                done = true;
                open.remove(this);
                rejects.add(badRecords);
                if (unfinished.decrementAndGet() == 0) {
                    rejects.judge();
                }
                return null;
            }
            Piece piece = pieces.next();
            if (piece.startsFile()) {
                count(FormatCounter.FILES_READ);
            }
            records = enter(piece, cursor);
            return records.next();
        }

        /** Lets go of the files after a failure, since the rest of this part can no longer be read. */
        void abandon() {
            Quietly.close(this::leavePiece);
            failed = true;
        }

        private synchronized void leavePiece() throws IOException {
            records = null;
            leave(cursor);
        }

        @Override
        public BadRecords badRecords() {
            return badRecords;
        }

        @Override
        public void count(FormatCounter counter) {
            options.count(counter, 1);
        }
    }
}
