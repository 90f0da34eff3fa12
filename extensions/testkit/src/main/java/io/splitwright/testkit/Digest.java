package io.splitwright.testkit;

import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.jspecify.annotations.Nullable;

/** What one reading of a file gave, in constant memory. As in a job, the order of the records does not count. */
record Digest(
        long records, long rejected, long hash, @Nullable Exception failure) {

    static <V> Digest of(Workbench<V> bench, List<InputSplit> splits, LongConsumer offsets)
            throws IOException, InterruptedException {
        long records = 0;
        long hash = 0;
        try (RecordCursor<V> cursor = bench.open(splits)) {
            while (cursor.next()) {
                records++;
                hash += hash(bench.render(cursor, Rendering.EXACT));
                if (cursor.key() instanceof LongWritable offset) {
                    offsets.accept(offset.get());
                }
            }
            return new Digest(records, cursor.rejected(), hash, cursor.failure());
        }
    }

    /** Two failed readings agree: either fails the job, however far it got. */
    boolean agreesWith(Digest other) {
        if (failure != null || other.failure != null) {
            return failure != null && other.failure != null;
        }
        return records == other.records && rejected == other.rejected && hash == other.hash;
    }

    private static long hash(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = (hash + text.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }
}
