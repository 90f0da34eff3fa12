package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;

/**
 * Plans the files of a format. One is cut where its layout, its charset and its compression allow it.
 *
 * @param <K> the type of the keys
 * @param <V> the record type
 */
public abstract class RecordInputFormat<K, V> extends PlannedInputFormat<K, V> {
    private final RecordFormat<V> format;
    private @Nullable Planning planning;

    private record Planning(Configuration conf, Codecs codecs, Stores stores) {}

    protected RecordInputFormat(RecordFormat<V> format) {
        super(format.inputPolicy());
        this.format = format;
    }

    @Override
    protected final Optional<String> whyNotCut(JobContext job, Path file) {
        Configuration conf = job.getConfiguration();
        Planning current = planning;
        if (current == null || !current.conf().equals(conf)) {
            current = new Planning(conf, new HadoopCodecs(conf), new Stores(conf));
            planning = current;
        }
        return format.layout().whyNotCut(Sources.planningName(file.toString(), current.stores()), current.codecs());
    }
}
