package io.splitwright.runtime.splittable;

import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.mapreduce.PlannedInputFormat;
import io.splitwright.runtime.split.InputPolicy;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;

/**
 * Gives the records of files that hold many, keyed by their offsets. A file is cut where its layout, its charset and
 * its compression allow it.
 *
 * @param <V> the type of the records
 */
public abstract class SplittableInputFormat<V> extends PlannedInputFormat<LongWritable, V> {
    private final FrameOptions options;
    private @Nullable Planning planning;

    private record Planning(Configuration conf, Sources sources) {}

    protected SplittableInputFormat(InputPolicy policy, FrameOptions options) {
        super(policy);
        this.options = options;
    }

    @Override
    protected final Optional<String> whyNotCut(JobContext job, Path file) {
        Configuration conf = job.getConfiguration();
        Planning current = planning;
        if (current == null || !current.conf().equals(conf)) {
            current = new Planning(conf, new Sources(options, conf, false));
            planning = current;
        }
        return current.sources().whyNotCut(file);
    }
}
