package io.splitwright.testkit;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** How a format cuts a file, which decides the splits that it is fair to give it. */
sealed interface Cutting {
    /** The format takes a {@link FileSplit} between any two offsets. */
    record Anywhere() implements Cutting {}

    /** The format picks offsets or a kind of split of its own, so that only the split size can be varied. */
    record OwnPlan() implements Cutting {}

    record Never(String reason) implements Cutting {}

    /** Finds out by planning, since {@code isSplitable} is not public and not every format has it. */
    static Cutting of(Workbench<?> bench) throws IOException, InterruptedException {
        if (bench.length() < 2) {
            return new Never("it holds fewer than two bytes");
        }
        long size = Math.max(1, bench.length() / 16);
        List<InputSplit> splits = bench.plan(size);
        if (splits.size() < 2) {
            return new Never("the format plans one split for it, even at a split size of " + size);
        }
        // A second size, in case the first one happens to suit a format that aligns its cuts.
        boolean anywhere = followsSize(splits, size) && (size == 1 || followsSize(bench.plan(size + 1), size + 1));
        return anywhere ? new Anywhere() : new OwnPlan();
    }

    private static boolean followsSize(List<InputSplit> splits, long size) {
        long start = 0;
        for (InputSplit split : splits) {
            if (split.getClass() != FileSplit.class || ((FileSplit) split).getStart() != start) {
                return false;
            }
            start += size;
        }
        return true;
    }
}
