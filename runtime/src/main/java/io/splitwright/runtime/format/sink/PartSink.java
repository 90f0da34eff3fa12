package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Quietly;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes one file, or one in the folder of each partition that the records have. Only the first few are open meanwhile.
 * The bytes of the others wait together in a local temporary file, so records may come in any order.
 *
 * @param <T> the record type
 */
public final class PartSink<T> implements Closeable {
    /** Each takes a buffer of up to 128 KiB. */
    private static final Setting<Long> MAX_PARTITIONS =
            Setting.ofLong("splitwright.output.max.partitions", 1, Integer.MAX_VALUE);

    /** An open file may hold an upload, or a compressor of 100 MB. */
    private static final int MOST_OPEN = 4;

    /** Creates the file in a folder, which is empty for the output itself. Whoever gives it closes the files after a failure. */
    public interface FileMaker {
        OutputStream create(String folder) throws IOException;
    }

    private final Supplier<FileSink<T>> sinks;
    private final FileSink<T> first;
    private final @Nullable FolderChoice<T> partitions;
    private final long maxPartitions;
    private final Map<String, FileSink<T>> byFolder = new LinkedHashMap<>();
    private String name = "";
    private @Nullable FileMaker maker;
    private @Nullable FileChannel waiting;

    public PartSink(Supplier<FileSink<T>> sinks, Settings settings) {
        this.sinks = sinks;
        this.first = sinks.get();
        this.partitions = first.partitions();
        this.maxPartitions = MAX_PARTITIONS.get(settings, 2000L);
    }

    public boolean isPartitioned() {
        return partitions != null;
    }

    /** Starts the output, which messages call {@code name}. */
    public void open(String name, FileMaker maker) throws IOException {
        this.name = name;
        this.maker = maker;
        if (partitions == null) {
            byFolder.put("", first);
            first.open(name, maker.create(""));
        }
    }

    /** Writes a record, or refuses it. */
    public void write(@Nullable T record) throws IOException {
        (partitions == null ? first : sinkFor(record, partitions)).write(record);
    }

    private FileSink<T> sinkFor(@Nullable T record, FolderChoice<T> choice) throws IOException {
        String folder;
        try {
            if (record == null) {
                throw new BadRecordException("it is null");
            }
            folder = choice.folderOf(record);
        } catch (RuntimeException e) {
            throw new IOException(
                    "Cannot write a record of " + name + ": " + (e instanceof BadRecordException ? e.getMessage() : e)
                            + ".",
                    e);
        }
        FileSink<T> sink = byFolder.get(folder);
        if (sink == null) {
            if (byFolder.size() >= maxPartitions) {
                throw new IOException("Cannot write " + folder + " of " + name + ": it has " + maxPartitions
                        + " partitions already. Choose a coarser @Partition, group by it over more tasks, or raise "
                        + MAX_PARTITIONS + ".");
            }
            sink = sinks.get();
            sink.open(Directory.join(folder, name), byFolder.size() < MOST_OPEN ? create(folder) : new Waiting(folder));
            byFolder.put(folder, sink);
        }
        return sink;
    }

    private OutputStream create(String folder) throws IOException {
        return Objects.requireNonNull(maker).create(folder);
    }

    /** Completes the files and closes them. */
    public void finish() throws IOException {
        for (FileSink<T> sink : byFolder.values()) {
            sink.finish();
        }
    }

    /** Frees what the sink holds, whether or not the files are complete. */
    @Override
    public void close() {
        byFolder.values().forEach(FileSink::close);
        Quietly.close(waiting);
    }

    private FileChannel waiting() throws IOException {
        if (waiting == null) {
            waiting = FileChannel.open(
                    Files.createTempFile("splitwright-", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        return waiting;
    }

    private record Run(long position, int length) {}

    /** A file that is created when it is closed. */
    private final class Waiting extends OutputStream {
        private final String folder;
        private final List<Run> runs = new ArrayList<>();
        private boolean closed;

        Waiting(String folder) {
            this.folder = folder;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int at, int length) throws IOException {
            long end = waiting().size();
            Channels.newOutputStream(waiting().position(end)).write(bytes, at, length);
            runs.add(new Run(end, length));
        }

        @Override
        public void close() throws IOException {
            if (closed) {
                return;
            }
            closed = true;
            try (OutputStream file = create(folder)) {
                for (Run run : runs) {
                    file.write(Channels.newInputStream(waiting().position(run.position))
                            .readNBytes(run.length));
                }
            }
        }
    }
}
