package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.rejected.RejectsCursor;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.ReadProgress;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.plan.Pieces;
import io.splitwright.runtime.hadoop.plan.PlannedSplit;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.Closeable;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** A task's way through its split: the {@link Engine} that a format runs on under Hadoop. */
final class ReadingTask<V> implements Engine, Closeable {
    final Cursor<V> cursor;

    private final InputSplit split;
    private final TaskAttemptContext context;
    private final Settings settings;
    private final Codecs codecs;
    private final InputStorage storage;
    private final TaskRejects badRecords;
    private final PieceWalk walk;
    private final Runnable progress;
    private @Nullable Cursor<V> records;
    /** Outside MapReduce, each look-up builds a new set of counters. */
    private final Map<FormatCounter, Counter> counters = new EnumMap<>(FormatCounter.class);

    private boolean closed;

    /** {@code name} stands for the format, alike in planning and in every attempt. */
    ReadingTask(RecordFormat<V> format, String name, InputSplit split, TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();

        Stores stores = new Stores(conf);
        this.split = split;
        this.context = context;
        this.settings = new HadoopSettings(conf);
        this.codecs = new HadoopCodecs(conf);
        this.storage = new InputStorage(stores);
        List<Piece> given = Pieces.of(split, conf);
        List<Piece> pieces = split instanceof PlannedSplit ? given : Pieces.keepingWhole(given, format, codecs);
        this.badRecords = TaskRejects.open(format.badRecordPolicy(), context, name, PlannedTasks.scope(name, given));
        this.cursor = RejectsCursor.around(format.layout()::newCursor, format.inputPolicy(), this);
        this.walk = new PieceWalk(pieces, stores, storage, cursor::readsAhead, context);
        this.progress = context::progress;
        ReadProgress.reportTo(progress);
    }

    /** Tells the task's mapper, which has the same split, of the reader that is open. */
    void attach(@Nullable RecordReader<?, ?> reader) {
        if (split instanceof PlannedSplit planned) {
            planned.reader().set(reader);
        }
    }

    /** The next good record, or null after the last. */
    @Nullable
    V next() throws IOException {
        try {
            V record = records == null ? null : records.next();
            return record != null ? record : nextInLaterPiece();
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        }
    }

    private @Nullable V nextInLaterPiece() throws IOException {
        while (!closed) {
            leavePiece();
            Piece piece = walk.next();
            if (piece == null) {
                finish();
                return null;
            }
            progress.run();
            records = cursor;
            cursor.start(piece);
            records = cursor.direct();
            V record = records.next();
            if (record != null) {
                return record;
            }
        }
        return null;
    }

    /** Not left to {@link #close}, since Spark only logs what that throws. */
    private void finish() throws IOException {
        if (PlannedTasks.reports(split)) {
            badRecords.finish();
        } else {
            badRecords.close();
        }
    }

    private void leavePiece() throws IOException {
        if (records != null) {
            records = null;
            cursor.end();
        }
    }

    Piece piece() {
        return cursor.piece();
    }

    float progress() {
        return walk.progress(records == null ? 0 : cursor.bytesIntoPiece());
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Codecs codecs() {
        return codecs;
    }

    @Override
    public InputStorage storage() {
        return storage;
    }

    @Override
    public InputFile file() throws IOException {
        return walk.file();
    }

    @Override
    public TaskRejects badRecords() {
        return badRecords;
    }

    @Override
    public void count(FormatCounter counter) {
        counters.computeIfAbsent(counter, context::getCounter).increment(1);
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (badRecords;
                walk) {
            leavePiece();
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        }
    }
}
