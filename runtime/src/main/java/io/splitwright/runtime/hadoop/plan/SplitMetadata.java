package io.splitwright.runtime.hadoop.plan;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The file in which MapReduce lists each split's hosts and length. It refuses a job if that file is too large. */
final class SplitMetadata {
    private static final int HEADER = 16;
    // The count of hosts, and the split's offset in the file that holds the splits themselves.
    private static final int BESIDE_LENGTH = 6;

    private long bytes = HEADER;

    void add(long length, List<String> hosts) {
        bytes += BESIDE_LENGTH + WritableUtils.getVIntSize(length);
        for (String host : hosts) {
            bytes += 1 + host.length();
        }
    }

    boolean fits(Configuration conf) {
        long limit = conf.getLong(MRJobConfig.SPLIT_METAINFO_MAXSIZE, MRJobConfig.DEFAULT_SPLIT_METAINFO_MAXSIZE);
        return limit <= 0 || bytes <= limit;
    }
}
