package io.splitwright.hive;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.sink.FileSink;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Writes one file of a table, with its header and its trailer. */
final class TableWriter<T> implements FileSinkOperator.RecordWriter {
    private final RecordTable<T> table;
    private final InsertedFile file;
    private final @Nullable FolderChoice<T> checkedFolders;
    private final FileSink<T> sink;
    private final OutputStream out;
    private @Nullable Object @Nullable [] partitionCells;
    private boolean closed;

    TableWriter(RecordTable<T> table, InsertedFile file, boolean compressed) throws IOException {
        if (!(table.format().layout() instanceof SplittableLayout<T> layout)) {
            throw new IOException(
                    "Cannot insert into a table of " + table.recordName()
                            + ": each record is a file of its own, and Hive writes one file for many rows. Write them with a job, Spark or Hadoop Streaming.");
        }
        this.table = table;
        this.file = file;
        this.checkedFolders = table.columnsChooseFolder() ? table.folders() : null;
        Codec codec = file.codec(compressed);
        sink = layout.newSink(new HadoopSettings(table.conf()));
        out = file.path.getFileSystem(table.conf()).create(file.path);
        try {
            sink.open(file.name(), codec == null ? out : codec.create(out));
        } catch (IOException | RuntimeException e) {
            IOUtils.cleanupWithLogger(null, sink, out);
            throw e;
        }
    }

    @Override
    public void write(Writable row) throws IOException {
        try {
            T record = recordOf((@Nullable Object[]) ((ObjectWritable) row).get());
            if (checkedFolders != null) {
                file.requireIn(checkedFolders.folderOf(record));
            }
            sink.write(record);
        } catch (IllegalArgumentException | BadRecordException e) {
            throw new IOException("Cannot insert a row as a " + table.recordName() + ". " + e.getMessage(), e);
        }
    }

    private T recordOf(@Nullable Object[] cells) throws IOException {
        if (partitionCells == null) {
            // Not before the first row: a file without rows may have any name.
            file.requireListed();
            try {
                partitionCells = table.partitionCells(file.location());
            } catch (UncheckedIOException e) {
                throw new IOException(
                        "Cannot tell the @Partition components of a row from " + file.location()
                                + ". Keep each partition in a folder named like day=1, and hive.exec.stagingdir within the table.",
                        e);
            }
        }
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cells[i] == null ? partitionCells[i] : cells[i];
        }
        return table.struct().recordOf(cells);
    }

    /** A file that Hive gives up on gets no trailer. */
    @Override
    public void close(boolean abort) throws IOException {
        if (!closed) {
            closed = true;
            try (sink;
                    out) {
                if (!abort) {
                    sink.finish();
                }
            }
        }
    }
}
