package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.plan.InputFileSetting;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.jspecify.annotations.Nullable;

/** Goes through the pieces of a split, with the file of at most one open, and keeps the progress and the counters. */
final class PieceWalk implements Closeable {
    private final List<Piece> pieces;
    private final InputStorage storage;
    private final ReadAhead readAhead;
    private final TaskAttemptContext context;
    private final Counter filesRead;
    private final Counter bytesRead;
    private final long bytesReadBefore;
    private final long totalWeight;
    private long doneWeight;
    private int index = -1;
    private @Nullable InputFile file;

    PieceWalk(
            List<Piece> pieces,
            Stores stores,
            InputStorage storage,
            Predicate<Piece> readsAhead,
            TaskAttemptContext context) {
        this.pieces = pieces;
        this.storage = storage;
        readAhead = new ReadAhead(stores, storage, pieces, readsAhead, context.getConfiguration());
        filesRead = context.getCounter(FormatCounter.FILES_READ);
        bytesRead = context.getCounter(FileInputFormatCounter.BYTES_READ);
        bytesReadBefore = bytesRead.getValue();
        totalWeight = pieces.stream().mapToLong(PieceWalk::weight).sum();
        this.context = context;
        if (pieces.stream().map(Piece::location).distinct().limit(2).count() == 1) {
            InputFileSetting.set(context, pieces.get(0));
        }
    }

    private static long weight(Piece piece) {
        return Math.max(1, piece.length());
    }

    /** Leaves the current piece. Gives null after the last. */
    @Nullable
    Piece next() throws IOException {
        closeFile();
        if (isOnPiece()) {
            doneWeight += weight(pieces.get(index));
        }
        index = Math.min(index + 1, pieces.size());
        if (!isOnPiece()) {
            readAhead.close();
            return null;
        }
        Piece piece = pieces.get(index);
        InputFileSetting.set(context, piece);
        if (piece.startsFile()) {
            filesRead.increment(1);
        }
        return piece;
    }

    InputFile file() throws IOException {
        if (file == null) {
            Piece piece = pieces.get(index);
            Optional<InputFile> loaded = readAhead.take(index);
            file = loaded.isPresent() ? loaded.get() : storage.open(piece);
        }
        return file;
    }

    void closeFile() throws IOException {
        InputFile open = file;
        file = null;
        // Hadoop counts nothing for a packed or a tagged split, and for any other also what other tasks of the JVM
        // read.
        bytesRead.setValue(bytesReadBefore + storage.bytesRead());
        if (open != null) {
            open.close();
        }
    }

    float progress(long bytesIntoPiece) {
        if (!isOnPiece()) {
            return index < 0 ? 0 : 1;
        }
        long into = Math.max(0, Math.min(bytesIntoPiece, weight(pieces.get(index))));
        return (float) ((double) (doneWeight + into) / totalWeight);
    }

    private boolean isOnPiece() {
        return index >= 0 && index < pieces.size();
    }

    @Override
    public void close() throws IOException {
        try (readAhead) {
            closeFile();
        }
    }
}
