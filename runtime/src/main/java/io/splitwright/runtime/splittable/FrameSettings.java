package io.splitwright.runtime.splittable;

import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.setting.Setting;
import io.splitwright.runtime.setting.Sizes;
import org.apache.hadoop.conf.Configuration;

/** The job settings of all splittable layouts. */
public final class FrameSettings {
    /** Overrides {@code maxRecordSize}, for reading and for writing. */
    public static final Setting<Long> MAX_RECORD_SIZE = upToLargestRecord("splitwright.record.max.size");

    /** How many bytes a reader asks for at a time. Its buffer starts at this size, and grows for a longer record. */
    public static final Setting<Long> BUFFER_SIZE = upToLargestRecord("splitwright.read.buffer.size");

    static final long DEFAULT_BUFFER_SIZE = 128 << 10;

    private FrameSettings() {}

    static FrameOptions apply(FrameOptions declared, Configuration conf) {
        return declared.withMaxRecordSize(MAX_RECORD_SIZE.get(conf, declared.maxRecordSize()));
    }

    private static Setting<Long> upToLargestRecord(String name) {
        return new Setting<>(name, text -> {
            long size = Sizes.parse(text);
            if (size < 1 || size > FrameOptions.LARGEST_RECORD_SIZE) {
                throw new IllegalArgumentException("it must be from 1 byte to 1 GiB");
            }
            return size;
        });
    }
}
