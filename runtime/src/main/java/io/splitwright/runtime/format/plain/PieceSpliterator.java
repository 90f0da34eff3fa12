package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The records of some files. It splits off small batches from its front, so that threads take them nearly in order. */
final class PieceSpliterator<T> implements Spliterator<T> {
    private static final long OPEN_COST = 32 << 10;

    private final PlainEngines<T> engines;
    private final Deque<Piece> pieces;
    private final long batch;
    private final ToLongFunction<Piece> pieceSize;
    private PlainEngines<T>.@Nullable Reader reader;

    /**
     * What the first file is cut at. To ask again would open it, and a thread that finds no work during a slow split leaves the
     * stream to the others for good.
     */
    private long size;

    /** Takes the weight of a batch, or 0 never to split; and the size that each file is cut at. */
    PieceSpliterator(PlainEngines<T> engines, List<Piece> pieces, long batch, ToLongFunction<Piece> pieceSize) {
        this.engines = engines;
        this.pieces = new ArrayDeque<>(pieces);
        this.batch = batch;
        this.pieceSize = pieceSize;
    }

    static long weight(Piece piece) {
        return (piece.knownLength() < 0 ? 0 : piece.length()) + OPEN_COST;
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
        List<Piece> front = new ArrayList<>();
        for (long weight = 0; reader == null && weight < batch; ) {
            Piece next = pieces.remove();
            size = next.start() == 0 ? pieceSize.applyAsLong(next) : size;
            if (next.length() - size > size / 8) {
                pieces.addFirst(next.range(next.start() + size, next.length() - size));
                next = next.range(next.start(), size);
            } else if (pieces.isEmpty()) {
                pieces.add(next);
                break;
            }
            front.add(next);
            weight += weight(next);
        }
        if (front.isEmpty()) {
            return null;
        }
        engines.expectAnother();
        return new PieceSpliterator<>(engines, front, 0, pieceSize);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        T record = next();
        if (record != null) {
            action.accept(record);
        }
        return record != null;
    }

    private @Nullable T next() {
        if (reader == null) {
            reader = engines.new Reader(pieces.iterator());
        }
        try {
            return reader.next();
        } catch (IOException e) {
            reader.abandon();
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** The JDK splits until a part seems small beside the whole, which only a batch should. */
    @Override
    public long estimateSize() {
        return batch == 0 ? 1 : Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED | NONNULL;
    }
}
