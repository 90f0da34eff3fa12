package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.partition.FolderChoice;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record as a file of its own, for any engine.
 *
 * @param <T> the record type
 */
public final class FolderSink<T> {
    private final WholeFileEncoder<T> encoder;
    private final @Nullable Codecs codecs;
    private final Consumer<FormatCounter> leftOut;

    /** Takes codecs if a name such as {@code a.gz} asks for compression. */
    public FolderSink(WholeFileEncoder<T> encoder, @Nullable Codecs codecs, Consumer<FormatCounter> leftOut) {
        this.encoder = encoder;
        this.codecs = codecs;
        this.leftOut = leftOut;
    }

    /** Writes a record at its {@code @FilePath} or, if it has no such component, at the path that {@code name} gives. */
    public void write(T record, Supplier<String> name, Folder folder) throws IOException {
        String path = encoder.path(record, name);
        if (path == null) {
            throw new IOException("Cannot write a " + record.getClass().getSimpleName() + " whose @FilePath is null.");
        }
        FolderChoice<T> partitions = encoder.partitions();
        try {
            path = partitions == null ? path : partitions.pathOf(record, path);
        } catch (BadRecordException e) {
            throw new IOException("Cannot write \"" + path + "\": " + e.getMessage() + ".", e);
        }
        encoder.encode(record, new WholeFileSink(folder, path, codecs == null ? null : codecs.forName(path), leftOut));
    }
}
