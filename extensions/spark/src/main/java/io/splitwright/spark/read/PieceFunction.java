package io.splitwright.spark.read;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.schema.PlainRecords;
import io.splitwright.runtime.hadoop.reject.PieceRejects;
import io.splitwright.spark.rows.DataFrames;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction1;

/** Gives Spark the rows of each piece that it has cut, one by one or in batches of vectors. Each task has a copy. */
public final class PieceFunction extends AbstractFunction1<PartitionedFile, scala.collection.Iterator<InternalRow>>
        implements Serializable {
    private static final long serialVersionUID = 1;

    private final ScanSpec spec;
    /** A task may have several pieces open at once, as when an RDD is zipped with itself. */
    private transient @Nullable Deque<PieceReading> idle;

    public PieceFunction(
            SourceOptions options,
            StructType columns,
            StructType required,
            StructType partitions,
            boolean givesBatches) {
        Configuration conf = options.conf();
        RecordFormat<?> format = options.format();
        // Throws now what every task would.
        Undeclared.get(() -> new PieceRejects(format.badRecordPolicy(), conf));
        boolean buildsRecords = format.badRecordPolicy().skips() || !PlainRecords.isPlain(format.schema());
        spec = new ScanSpec(
                options.type(),
                DataFrames.share(options.spark(), conf),
                columns,
                required,
                partitions,
                buildsRecords,
                givesBatches);
    }

    @Override
    @SuppressWarnings("unchecked") // Spark takes batches through an iterator of rows.
    public scala.collection.Iterator<InternalRow> apply(PartitionedFile file) {
        return (scala.collection.Iterator<InternalRow>)
                (scala.collection.Iterator<?>) CollectionConverters.asScala(new Results(file));
    }

    private synchronized PieceReading take() throws IOException {
        if (idle == null) {
            idle = new ArrayDeque<>();
        }
        if (!idle.isEmpty()) {
            return idle.remove();
        }
        PieceReading reading = new PieceReading(spec);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener)
                task -> Undeclared.run(() -> reading.leave(!task.isFailed() && !task.isInterrupted())));
        return reading;
    }

    private synchronized void giveBack(PieceReading reading) {
        Objects.requireNonNull(idle).add(reading);
    }

    /** A failure waits for {@code next}, since Spark replaces the message of one from {@code hasNext} with one that names no cause. */
    private final class Results implements Iterator<Object> {
        private final PartitionedFile file;
        private @Nullable PieceReading reading;
        private @Nullable Object result;
        private @Nullable Exception failure;
        private boolean ended;

        Results(PartitionedFile file) {
            this.file = file;
        }

        @Override
        public boolean hasNext() {
            if (result == null && failure == null && !ended) {
                try {
                    advance();
                } catch (IOException | RuntimeException e) {
                    failure = e;
                }
            }
            return !ended;
        }

        private void advance() throws IOException {
            if (reading == null) {
                reading = take();
                reading.start(file);
            }
            result = reading.next();
            if (result == null) {
                ended = true;
                giveBack(reading);
            }
        }

        @Override
        public Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Object next = result;
            result = null;
            return next != null
                    ? next
                    : Undeclared.get(() -> {
                        throw Objects.requireNonNull(failure);
                    });
        }
    }
}
