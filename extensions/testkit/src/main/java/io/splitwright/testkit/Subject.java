package io.splitwright.testkit;

import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** The format under test, and what to compare of its records. */
record Subject<V>(
        InputFormat<?, V> format,
        JobConf conf,
        CompressionCodecFactory codecs,
        boolean comparesKeys,
        Function<? super V, ?> view) {

    static <V> Subject<V> of(InputFormat<?, V> format, Configuration conf) {
        JobConf own = new JobConf(conf);
        // Parses the configuration's files now; otherwise every copy would.
        own.size();
        ReflectionUtils.setConf(format, own);
        return new Subject<>(format, own, new CompressionCodecFactory(own), true, value -> value);
    }

    Subject<V> ignoringKeys() {
        return new Subject<>(format, conf, codecs, false, view);
    }

    Subject<V> comparing(Function<? super V, ?> newView) {
        return new Subject<>(format, conf, codecs, comparesKeys, newView);
    }

    /** Keeps a colon or a percent sign in the name from being read as part of a URI. */
    static Path hadoopPath(java.nio.file.Path path) {
        return new Path(path.toUri());
    }
}
