package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.hadoop.chain.RecordChain;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

/** Puts our classes in place of those of Hadoop that need a constructor without arguments of every key or value. */
public final class Substitutes {
    private Substitutes() {}

    /** A job is wired in any order, so this is called wherever Hadoop shows us its settings. */
    public static void apply(Configuration conf) {
        replace(conf, MRJobConfig.MAP_CLASS_ATTR, ChainMapper.class, RecordChain.OfMappers.class);
        replace(conf, MultipleInputs.DIR_MAPPERS, ChainMapper.class, RecordChain.OfMappers.class);
        replace(conf, MRJobConfig.REDUCE_CLASS_ATTR, ChainReducer.class, RecordChain.OfReducer.class);
        if (TotalOrderPartitioner.class.getName().equals(conf.get(MRJobConfig.PARTITIONER_CLASS_ATTR))) {
            Class<?> keys = conf.getClassByNameOrNull(Shuffles.keyClassName(conf));
            if (keys != null && (keys.isRecord() || keys.isSealed())) {
                conf.set(MRJobConfig.PARTITIONER_CLASS_ATTR, RangePartitioner.class.getName());
            }
        }
    }

    private static void replace(Configuration conf, String setting, Class<?> stock, Class<?> ours) {
        String value = conf.getRaw(setting);
        if (value != null && value.contains(stock.getName())) {
            conf.set(setting, value.replace(stock.getName(), ours.getName()));
        }
    }
}
