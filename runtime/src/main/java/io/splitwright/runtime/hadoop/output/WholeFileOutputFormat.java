package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.format.wholefile.Shards;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Writes one file for each record, at the record's relative path below the job's output directory.
 *
 * @param <K> the type of the keys, which name the files of records that have no path
 * @param <V> the type of the records
 */
public abstract class WholeFileOutputFormat<K, V> extends CommittedOutputFormat<K, V> {
    protected abstract WholeFileRecordWriter<K, V> newWriter();

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context, String folder) throws IOException {
        Configuration conf = context.getConfiguration();
        WholeFileRecordWriter<K, V> writer = newWriter();
        try {
            writer.prepare(context);
            Optional<Long> shardSize = Shards.SIZE.find(new HadoopSettings(conf));
            if (shardSize.isPresent()) {
                PartFiles parts = openPartFiles(context, folder, true);
                Shards shards = new Shards(new HadoopCodecs(conf), shardSize.get(), ending -> parts.create("", ending));
                writer.initialize(shards, closing -> parts.close(closing, shards::close));
            } else {
                NamedFiles files = openNamedFiles(context, folder);
                writer.initialize(files, files::close);
            }
        } catch (IOException e) {
            throw LocalFailures.note(conf, e);
        } catch (RuntimeException e) {
            throw LocalFailures.note(conf, e);
        }
        return writer;
    }
}
