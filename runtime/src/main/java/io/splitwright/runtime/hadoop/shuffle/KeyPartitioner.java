package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Partitioner;
import org.jspecify.annotations.Nullable;

/**
 * Partitions by the bytes that {@link KeyComparator} compares, so equal keys meet whichever JVM they come from.
 *
 * @param <K> the record type of the keys
 * @param <V> the type of the values
 */
public final class KeyPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
    private final WireOutput out = new WireOutput(true);
    private Configuration conf = new Configuration(false);
    private @Nullable Wire<K> wire;

    public KeyPartitioner() {}

    @Override
    public int getPartition(K key, V value, int partitions) {
        if (wire == null) {
            wire = Shuffles.wireOf(key, conf);
        }
        try {
            return Math.floorMod(out.collect(wire, key).hashSorted(), partitions);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public Configuration getConf() {
        return conf;
    }
}
