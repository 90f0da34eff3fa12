package io.splitwright.runtime.hadoop.job;

import static io.splitwright.runtime.hadoop.Defaults.suggest;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Hadoop's defaults suit a cluster. On the local runner they use one core, and sleep for seconds. */
public final class LocalDefaults {
    private static final int POLL_MILLIS = 20;
    private static final long MEBIBYTE = 1 << 20;

    private LocalDefaults() {}

    static boolean isLocal(Configuration conf) {
        return conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME).equals(MRConfig.LOCAL_FRAMEWORK_NAME);
    }

    /** Changes nothing that the user has set, and nothing on a cluster. */
    public static void apply(Configuration conf) {
        if (!isLocal(conf)) {
            return;
        }
        int cores = Runtime.getRuntime().availableProcessors();
        // The tasks share one heap, while Hadoop sizes their buffers as if each had its own.
        long heapForEach = Runtime.getRuntime().maxMemory() / cores;
        suggest(conf, "mapreduce.local.map.tasks.maximum", cores);
        suggest(conf, "mapreduce.local.reduce.tasks.maximum", cores);
        suggest(conf, MRJobConfig.NUM_REDUCES, cores);
        suggest(conf, MRJobConfig.IO_SORT_MB, Math.max(1, Math.min(100, heapForEach / 4 / MEBIBYTE)));
        suggest(conf, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, heapForEach / 2);
        suggest(conf, Job.COMPLETION_POLL_INTERVAL_KEY, POLL_MILLIS);
        suggest(conf, Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, POLL_MILLIS);
        suggest(conf, MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, LocalShuffle.MapSide.class.getName());
        suggest(conf, MRConfig.SHUFFLE_CONSUMER_PLUGIN, LocalShuffle.ReduceSide.class.getName());
    }
}
