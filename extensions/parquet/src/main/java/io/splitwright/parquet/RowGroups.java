package io.splitwright.parquet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** One Parquet file. It hands values straight to the library's columns, and writes them out a row group at a time. */
final class RowGroups {
    /** What all files of one thread share. {@code groupSize} counts the bytes of rows. */
    record Plan(
            ParquetField.Group root,
            MessageType message,
            ParquetProperties properties,
            PageCodec codec,
            long groupSize) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Group(ColumnChunkPageWriteStore pages, ColumnWriteStore columns, ColumnWriter[] leaves) {}

    private final Plan plan;
    private final ParquetFileWriter file;
    private @Nullable Group group;
    private long rows;
    private long size;
    private boolean broken;

    RowGroups(Plan plan, OutputStream out) throws IOException {
        this.plan = plan;
        this.file = new ParquetFileWriter(
                new Counted(out),
                plan.message,
                ParquetFileWriter.Mode.CREATE,
                plan.groupSize,
                0,
                null,
                plan.properties);
        file.start();
    }

    /** Takes any number of whole rows. */
    void add(ByteBuffer bytes) throws IOException {
        begin();
        while (bytes.hasRemaining()) {
            Group open = group == null ? startGroup() : group;
            int start = bytes.position();
            plan.root.writePresent(bytes, open.leaves, 0, 0);
            open.columns.endRecord();
            rows++;
            size += bytes.position() - start;
            if (size >= plan.groupSize) {
                endGroup(open);
            }
        }
        broken = false;
    }

    /** Writes the footer, and closes the stream. */
    void finish() throws IOException {
        begin();
        if (group != null) {
            endGroup(group);
        }
        file.end(Map.of());
    }

    /** After a failure, the columns may differ in length. */
    private void begin() throws IOException {
        if (broken) {
            throw new IOException("This Parquet file is finished, or an earlier write to it failed");
        }
        broken = true;
    }

    private Group startGroup() {
        ParquetProperties properties = plan.properties;
        ColumnChunkPageWriteStore pages = new ColumnChunkPageWriteStore(
                plan.codec, plan.message, properties.getAllocator(), properties.getColumnIndexTruncateLength());
        ColumnWriteStore columns = properties.newColumnWriteStore(plan.message, pages);
        group = new Group(
                pages,
                columns,
                plan.message.getColumns().stream().map(columns::getColumnWriter).toArray(ColumnWriter[]::new));
        return group;
    }

    private void endGroup(Group open) throws IOException {
        file.startBlock(rows);
        open.columns.flush();
        open.pages.flushToFileWriter(file);
        file.endBlock();
        open.columns.close();
        open.pages.close();
        group = null;
        rows = 0;
        size = 0;
    }

    /** A stream as the library wants it. The footer comes a byte at a time. */
    private static final class Counted extends PositionOutputStream implements OutputFile {
        private final OutputStream out;
        private long position;

        Counted(OutputStream out) {
            this.out = new BufferedOutputStream(out);
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
            position++;
        }

        @Override
        public void write(byte[] bytes, int at, int length) throws IOException {
            out.write(bytes, at, length);
            position += length;
        }

        @Override
        public void close() throws IOException {
            out.close();
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public PositionOutputStream create(long blockSize) {
            return this;
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSize) {
            return this;
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }
    }
}
