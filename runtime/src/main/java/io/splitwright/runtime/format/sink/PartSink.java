package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.store.Directory;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one file, or one in the folder of each partition that the records have. Only the first few are open meanwhile.
 * The bytes of the others wait in a {@link Backlog}, so records may come in any order.
 *
 * @param <T> the record type
 */
public final class PartSink<T> implements Closeable {
    /** Each takes about a kilobyte. The limit stops a partition by a value that every record has to itself. */
    private static final Setting<Long> MAX_PARTITIONS =
            Setting.ofLong("splitwright.output.max.partitions", 1, Integer.MAX_VALUE);

    /** Creates the file in a folder, which is empty for the output itself. Whoever gives it closes the files after a failure. */
    public interface FileMaker {
        OutputStream create(String folder) throws IOException;
    }

    private final PartLayout.Encoding<T> encoding;
    private final @Nullable FolderChoice<T> partitions;
    private final long maxPartitions;
    private final Map<String, PartLayout.Writer<T>> byFolder = new LinkedHashMap<>();
    private final Backlog backlog =
            new Backlog(Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 32));
    private String name = "";
    private @Nullable FileMaker maker;
    private PartLayout.@Nullable Writer<T> only;

    public PartSink(PartLayout<T> layout, Settings settings) {
        this.encoding = layout.newEncoding(settings);
        this.partitions = encoding.partitions();
        this.maxPartitions = MAX_PARTITIONS.get(settings, 50_000L);
    }

    public boolean isPartitioned() {
        return partitions != null;
    }

    /** Starts the output, which messages call {@code name}. */
    public void open(String name, FileMaker maker) throws IOException {
        this.name = name;
        this.maker = maker;
        if (partitions == null) {
            requireFile();
        }
    }

    /** Starts a file outside all partitions, unless there is some file. */
    public void requireFile() throws IOException {
        if (byFolder.isEmpty()) {
            only = encoding.open(name, create(""));
            byFolder.put("", only);
        }
    }

    /** Writes a record, or refuses it. */
    public void write(@Nullable T record) throws IOException {
        if (partitions == null) {
            Objects.requireNonNull(only).write(record);
            return;
        }
        String folder = folderOf(record, partitions);
        PartLayout.Writer<T> writer = byFolder.get(folder);
        if (writer != null) {
            writer.write(record);
        } else {
            writeFirst(folder, record);
        }
    }

    private String folderOf(@Nullable T record, FolderChoice<T> choice) throws IOException {
        try {
            if (record == null) {
                throw new BadRecordException("it is null");
            }
            return choice.folderOf(record);
        } catch (RuntimeException e) {
            throw new IOException(
                    "Cannot write a record of " + name + ": " + (e instanceof BadRecordException ? e.getMessage() : e)
                            + ".",
                    e);
        }
    }

    private void writeFirst(String folder, @Nullable T record) throws IOException {
        if (byFolder.size() >= maxPartitions) {
            throw new IOException("Cannot write " + folder + " of " + name + ": it has " + maxPartitions
                    + " partitions already. Choose a coarser @Partition, group by it over more tasks, or raise "
                    + MAX_PARTITIONS + ".");
        }
        String file = Directory.join(folder, name);
        if (byFolder.size() < encoding.mostOpen()) {
            PartLayout.Writer<T> writer = encoding.open(file, create(folder));
            byFolder.put(folder, writer);
            writer.write(record);
        } else {
            PartLayout.Writer<T> writer = encoding.hold(file, backlog.newQueue(), () -> create(folder));
            writer.write(record);
            byFolder.put(folder, writer);
        }
    }

    private OutputStream create(String folder) throws IOException {
        return Objects.requireNonNull(maker).create(folder);
    }

    /** Completes the files and closes them, one after the other. */
    public void finish() throws IOException {
        for (Iterator<PartLayout.Writer<T>> each = byFolder.values().iterator(); each.hasNext(); ) {
            try (PartLayout.Writer<T> writer = each.next()) {
                writer.finish();
            }
            each.remove();
        }
    }

    /** Frees what the sink holds, whether or not the files are complete. */
    @Override
    public void close() {
        byFolder.values().forEach(PartLayout.Writer::close);
        backlog.close();
    }
}
