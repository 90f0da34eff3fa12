package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.partition.FolderChoice;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record as a whole file.
 *
 * @param <T> the record type
 */
public abstract class WholeFileEncoder<T> {
    private final Settings settings;

    protected WholeFileEncoder(Settings settings) {
        this.settings = settings;
    }

    /** What chooses each record's folder, or null if records have no {@code @Partition}. */
    public @Nullable FolderChoice<T> partitions() {
        return null;
    }

    protected final Settings settings() {
        return settings;
    }

    /** Hands the record's content to one method of {@code file}. */
    protected abstract void encode(T record, WholeFileSink file) throws IOException;

    /** The record's {@code @FilePath}; or {@code otherwise}, if it has no such component. */
    protected @Nullable String path(T record, Supplier<String> otherwise) {
        return otherwise.get();
    }
}
