package io.splitwright.testkit;

import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** How a format cuts a file, which decides the splits that it is fair to give it. */
sealed interface Cutting {
    /** The format takes a {@link FileSplit} between any two offsets. */
    record Anywhere() implements Cutting {}

    /** The format picks offsets or a kind of split of its own, so that only the split size can be varied. */
    record OwnPlan() implements Cutting {}

    record Never(String reason) implements Cutting {}

    /** Finds out by planning: a format that calls a file splittable may still cut it only at places of its own. */
    static Cutting of(Workbench<?> bench) throws IOException, InterruptedException {
        if (bench.length() < 2) {
            return new Never("it holds fewer than two bytes");
        }
        long size = Math.max(1, bench.length() / 16);
        if (bench.format() instanceof PlannedInputFormat<?, ?> ours) {
            return ofOurs(ours, bench.job(size), bench.path());
        }
        List<InputSplit> splits = bench.plan(size);
        if (splits.size() < 2) {
            return new Never("the format plans one split for it, even at a split size of " + size);
        }
        // A second size, in case the first one happens to suit a format that aligns its cuts.
        boolean anywhere = followsSize(splits, size) && (size == 1 || followsSize(bench.plan(size + 1), size + 1));
        return anywhere ? new Anywhere() : new OwnPlan();
    }

    /** Asks the format itself, so that a declared {@code minSize} does not keep a small sample from being cut. */
    private static Cutting ofOurs(PlannedInputFormat<?, ?> format, JobContext job, Path file) throws IOException {
        if (Inputs.isSplitable(format, job, file)) {
            return new Anywhere();
        }
        return new Never(
                format.plan(job).notCut().values().stream().findAny().orElse("the format reads such a file whole"));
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
