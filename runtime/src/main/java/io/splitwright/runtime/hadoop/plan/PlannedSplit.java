package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.store.Piece;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.mapreduce.RecordReader;
import org.jspecify.annotations.Nullable;

/** A split that our planner made. */
public interface PlannedSplit {
    List<Piece> pieces();

    /** Holds the reader that is open on this very object. The split is all that a task's reader and its mapper share. */
    AtomicReference<@Nullable RecordReader<?, ?>> reader();
}
