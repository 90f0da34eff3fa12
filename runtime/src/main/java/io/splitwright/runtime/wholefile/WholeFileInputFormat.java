package io.splitwright.runtime.wholefile;

import io.splitwright.runtime.mapreduce.PlannedInputFormat;
import io.splitwright.runtime.split.InputPolicy;
import org.apache.hadoop.io.Text;

/**
 * Gives one record for each file, keyed by the file's relative path.
 *
 * @param <V> the type of the records
 */
public abstract class WholeFileInputFormat<V> extends PlannedInputFormat<Text, V> {
    protected WholeFileInputFormat(InputPolicy policy) {
        this(policy, false);
    }

    /** If the format decompresses, a pattern for {@code a.md} also lists {@code a.md.gz}. */
    protected WholeFileInputFormat(InputPolicy policy, boolean decompresses) {
        super(decompresses ? policy.wholeFiles().decompressing() : policy.wholeFiles());
    }
}
