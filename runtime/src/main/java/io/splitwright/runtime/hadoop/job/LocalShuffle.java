package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.format.steps.TaskFailure;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.hadoop.shuffle.VariantCollector;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;

/** Hadoop's own two halves of the shuffle, which tell why they fail. The local runner only logs it. */
final class LocalShuffle {
    private LocalShuffle() {}

    /**
     * The half that sorts a map's output and spills it to disk.
     *
     * @param <K> the type of the keys
     * @param <V> the type of the values
     */
    public static final class MapSide<K, V> extends VariantCollector<K, V> {
        private Configuration conf = new Configuration(false);

        public MapSide() {}

        @Override
        public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
            conf = context.getJobConf();
            try {
                super.init(context);
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw explain(conf, e);
            }
        }

        @Override
        public synchronized void collect(K key, V value, int partition) throws IOException {
            try {
                super.collect(key, value, partition);
            } catch (FSError e) {
                throw explain(conf, e);
            } catch (IOException e) {
                // Any other comes from the record's serialization.
                throw "Spill failed".equals(e.getMessage()) ? explain(conf, e) : e;
            }
        }

        @Override
        public void flush() throws IOException, ClassNotFoundException, InterruptedException {
            try {
                super.flush();
            } catch (IOException | RuntimeException | FSError e) {
                throw explain(conf, e);
            }
        }
    }

    /**
     * The half that fetches and merges for a reducer.
     *
     * @param <K> the type of the keys
     * @param <V> the type of the values
     */
    public static final class ReduceSide<K, V> extends Shuffle<K, V> {
        private Configuration conf = new Configuration(false);

        public ReduceSide() {}

        @Override
        @SuppressWarnings("rawtypes") // As in the method that it overrides.
        public void init(ShuffleConsumerPlugin.Context context) {
            conf = context.getJobConf();
            super.init(context);
        }

        @Override
        public RawKeyValueIterator run() throws IOException, InterruptedException {
            try {
                return super.run();
            } catch (IOException | RuntimeException | FSError e) {
                throw explain(conf, e);
            }
        }
    }

    private static IOException explain(Configuration conf, Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof OutOfMemoryError error) {
            return LocalFailures.note(conf, TaskFailure.heapTooSmall("map", "the shuffle's buffers", error));
        }
        String message = root instanceof IOException
                ? "The shuffle cannot use its files in " + conf.get(MRConfig.LOCAL_DIR) + ": " + Reasons.of(root)
                        + ". Make room there, or set hadoop.tmp.dir to a directory on another disk."
                : "The shuffle failed: " + root;
        return LocalFailures.note(conf, new IOException(message, failure));
    }
}
