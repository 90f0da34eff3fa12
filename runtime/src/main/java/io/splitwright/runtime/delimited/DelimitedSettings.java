package io.splitwright.runtime.delimited;

import io.splitwright.runtime.setting.Setting;
import org.apache.hadoop.conf.Configuration;

/** The job settings of delimited files. */
public final class DelimitedSettings {
    /** Overrides {@code maxQuotedSize}, for reading and for writing. */
    public static final Setting<Long> MAX_QUOTED_SIZE = Setting.ofSize("splitwright.delimited.max.quoted.size");

    /** Beyond any file, and small enough to add offsets to. */
    private static final long UNLIMITED = 1L << 56;

    private DelimitedSettings() {}

    static Dialect apply(Dialect declared, Configuration conf) {
        return declared.maxQuotedSize(Math.min(MAX_QUOTED_SIZE.get(conf, declared.maxQuotedSize), UNLIMITED));
    }
}
