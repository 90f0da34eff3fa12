package io.splitwright.runtime.hadoop;

import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** Replaces Hadoop's defaults, but nothing that a user or a site has set. */
public final class Defaults {
    private Defaults() {}

    public static void suggest(Configuration conf, String name, Object value) {
        String[] sources = conf.get(name) == null ? new String[0] : conf.getPropertySources(name);
        if (sources != null && Stream.of(sources).allMatch(source -> source.endsWith("-default.xml"))) {
            conf.set(name, value.toString());
        }
    }

    /** Hadoop's default, algorithm 2, publishes each task's files at once, and leaves them if the job then fails. */
    public static void holdOutputBack(Configuration conf) {
        suggest(conf, FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    }
}
