package io.splitwright.hive;

import java.util.Set;
import org.apache.hadoop.hive.ql.io.StorageFormatDescriptor;

/** What {@code STORED AS splitwright} stands for. Hive looks for it once, on the class path that it starts with. */
public final class SplitwrightStorageFormat implements StorageFormatDescriptor {
    @Override
    public Set<String> getNames() {
        return Set.of("splitwright");
    }

    @Override
    public String getInputFormat() {
        return TableInputFormat.class.getName();
    }

    @Override
    public String getOutputFormat() {
        return TableOutputFormat.class.getName();
    }

    @Override
    public String getSerde() {
        return RecordSerDe.class.getName();
    }
}
