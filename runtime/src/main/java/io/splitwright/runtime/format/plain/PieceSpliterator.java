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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The records of some files. It splits off small batches from its front, so that threads take them nearly in order. */
final class PieceSpliterator<T> implements Spliterator<T> {
    private static final long OPEN_COST = 32 << 10;

    private final PlainEngines<T> engines;
    private final Deque<Piece> pieces;
    private final @Nullable Shares shares;
    private final Predicate<Piece> canCut;
    private long left;
    private PlainEngines<T>.@Nullable Reader reader;

    /** Without shares it never splits. */
    PieceSpliterator(PlainEngines<T> engines, List<Piece> pieces, @Nullable Shares shares, Predicate<Piece> canCut) {
        this.engines = engines;
        this.pieces = new ArrayDeque<>(pieces);
        this.shares = shares;
        this.canCut = canCut;
        this.left = weight(pieces);
    }

    static long weight(List<Piece> pieces) {
        return pieces.stream().mapToLong(PieceSpliterator::weight).sum();
    }

    private static long weight(Piece piece) {
        return (piece.knownLength() < 0 ? 0 : piece.length()) + OPEN_COST;
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
        if (shares == null || reader != null) {
            return null;
        }
        List<Piece> front = new ArrayList<>();
        long size = shares.pieceSize(left);
        for (long end = left - shares.batch(left); left > end; ) {
            Piece next = pieces.remove();
            // To ask again for the rest of a file would open it.
            if (next.length() - size > size / 8 && (next.start() > 0 || canCut.test(next))) {
                pieces.addFirst(next.range(next.start() + size, next.length() - size));
                next = next.range(next.start(), size);
            } else if (pieces.isEmpty()) {
                pieces.add(next);
                break;
            }
            front.add(next);
            left -= weight(next);
        }
        if (front.isEmpty()) {
            return null;
        }
        engines.expectAnother();
        return new PieceSpliterator<>(engines, front, null, canCut);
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
        return shares == null ? 1 : Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED | NONNULL;
    }
}
