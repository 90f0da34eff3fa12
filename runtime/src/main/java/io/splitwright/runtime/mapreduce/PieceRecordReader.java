package io.splitwright.runtime.mapreduce;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.reject.BadRecords;
import io.splitwright.runtime.reject.Origin;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.InputFile;
import io.splitwright.runtime.storage.InputStorage;
import io.splitwright.runtime.storage.ReadProgress;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.jspecify.annotations.Nullable;

/**
 * What all readers share: walking the pieces of a split, opening and closing their files, bad records, counters and
 * progress. A layout reads the records of one piece, and gives the current key and value.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the records
 */
public abstract class PieceRecordReader<K, V> extends RecordReader<K, V> {
    // Weak on both sides, so that a reader which is never closed is not kept either.
    private static final Map<TaskAttemptID, WeakReference<PieceRecordReader<?, ?>>> OPEN =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final BadRecordPolicy policy;
    private final WeakReference<PieceRecordReader<?, ?>> registration = new WeakReference<>(this);
    private @Nullable Task task;
    private boolean inPiece;
    private boolean closed;

    private record Task(
            TaskAttemptID id,
            TaskAttemptContext context,
            Configuration conf,
            PieceWalk walk,
            BadRecords badRecords,
            boolean reports) {}

    protected PieceRecordReader(BadRecordPolicy policy) {
        this.policy = policy;
    }

    /** The open reader of the task, if it is one of ours. */
    public static Optional<PieceRecordReader<?, ?>> of(TaskAttemptContext context) {
        WeakReference<PieceRecordReader<?, ?>> reader = OPEN.get(context.getTaskAttemptID());
        return reader == null ? Optional.empty() : Optional.ofNullable(reader.get());
    }

    /** For a layout to read its settings. The configuration may be shared between tasks: never write to it. */
    protected void readSettings(Configuration conf) throws IOException {}

    /** For generated code to make its codecs and converters. It follows {@link #readSettings}. */
    protected void configure(Configuration conf) {}

    /** Whether a piece that is all of a small file is worth loading before its turn. */
    protected boolean readsAhead(Piece piece) {
        return true;
    }

    /** Moves to a piece, whose bytes {@link #file} gives. */
    protected abstract void startPiece(Piece piece) throws IOException;

    /** Moves to the piece's next good record. Calls {@link #countSeen} for each record, and {@link #reject} if it is bad. */
    protected abstract boolean nextInPiece() throws IOException;

    /** Frees what {@link #startPiece} took, even if that failed. The file is closed afterwards. */
    protected void endPiece() throws IOException {}

    /** How many bytes of the piece are behind the reader. */
    protected abstract long bytesIntoPiece() throws IOException;

    /** Where the current record came from. */
    protected abstract Origin currentOrigin();

    /** The file of the current piece, opened at the first call. The caller need not close it. */
    protected final InputFile file() throws IOException {
        return task().walk().file();
    }

    /** Opens other files, or the same one again, and counts their bytes as input. */
    protected final InputStorage storage() {
        return task().walk().storage();
    }

    protected final void count(FormatCounter counter) {
        task().context().getCounter(counter).increment(1);
    }

    protected final void countSeen() {
        task().badRecords().countSeen();
    }

    /** Follows {@code @OnBadRecord}, unless a storage error is behind {@code cause}: that always fails the task. */
    protected final void reject(Origin origin, Throwable cause) throws IOException {
        try {
            task().badRecords().reject(origin, cause);
        } catch (IOException e) {
            throw LocalFailures.note(task().conf(), e);
        }
    }

    /** Where the current record came from, for a map step that fails on it or rejects it. */
    public final Origin origin() {
        return currentOrigin();
    }

    /** The bad records of the split, for a map step to add to. */
    public final BadRecords badRecords() {
        return task().badRecords();
    }

    /** Treats the current record as bad. */
    public final void rejectCurrent(Throwable cause) throws IOException {
        reject(currentOrigin(), cause);
    }

    @Override
    public final void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        close();
        try {
            start(split, context);
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        } catch (RuntimeException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        }
    }

    private void start(InputSplit split, TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        List<Piece> pieces = Piece.of(split, conf);
        readSettings(conf);
        configure(conf);
        PieceWalk walk = new PieceWalk(pieces, this::readsAhead, context);
        TaskAttemptID id = context.getTaskAttemptID();
        String name = getClass().getName();
        BadRecords badRecords = BadRecords.open(policy, context, name, PlannedTasks.scope(name, pieces));
        task = new Task(id, context, conf, walk, badRecords, PlannedTasks.reports(split));
        ReadProgress.reportTo(context);
        closed = false;
        // Putting alone would keep an equal key of an earlier reader, and the entry would vanish with that key.
        OPEN.remove(id);
        OPEN.put(id, registration);
    }

    @Override
    public final boolean nextKeyValue() throws IOException {
        return (inPiece && nextInPiece()) || nextInLaterPiece();
    }

    private boolean nextInLaterPiece() throws IOException {
        PieceWalk walk = task().walk();
        while (!closed) {
            leavePiece();
            Piece piece = walk.next();
            if (piece == null) {
                finish();
                return false;
            }
            inPiece = true;
            task().context().progress();
            startPiece(piece);
            if (nextInPiece()) {
                return true;
            }
        }
        return false;
    }

    /** Not left to {@link #close}, since Spark only logs what that throws. */
    private void finish() throws IOException {
        Task ended = task();
        try {
            if (ended.reports()) {
                ended.badRecords().finish();
            } else {
                ended.badRecords().close();
            }
        } catch (IOException e) {
            throw LocalFailures.note(ended.conf(), e);
        }
    }

    private void leavePiece() throws IOException {
        if (inPiece) {
            inPiece = false;
            endPiece();
        }
    }

    @Override
    public final float getProgress() throws IOException {
        return task == null ? 0 : task.walk().progress(inPiece ? bytesIntoPiece() : 0);
    }

    @Override
    @SuppressWarnings("try") // The resources are there only to be closed, each even if another fails.
    public final void close() throws IOException {
        if (task == null || closed) {
            return;
        }
        closed = true;
        OPEN.remove(task.id(), registration);
        try (Closeable badRecords = task.badRecords();
                Closeable walk = task.walk()) {
            leavePiece();
        } catch (IOException e) {
            throw LocalFailures.note(task.conf(), e);
        }
    }

    BadRecordPolicy policy() {
        return policy;
    }

    private Task task() {
        if (task == null) {
            throw new IllegalStateException("Call initialize before using the reader.");
        }
        return task;
    }
}
