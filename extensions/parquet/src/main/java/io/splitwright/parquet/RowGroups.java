package io.splitwright.parquet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** One Parquet file. It ends pages and row groups, and the library lays them out. */
final class RowGroups {
    private static final ParquetProperties PROPERTIES =
            ParquetProperties.builder().withSizeStatisticsEnabled(false).build();

    /** What all files of one thread share. {@code groupSize} counts the bytes of rows. */
    record Plan(ParquetField.Group root, MessageType message, PageCodec codec, long groupSize) {}

    final Leaf[] leaves;

    private final Plan plan;
    private final ParquetFileWriter file;
    /** The leaves whose rows differ in size, and the bytes of a row in all others. */
    private final Leaf[] uneven;

    private final long fixedSize;

    private final Leaf.Bench bench = new Leaf.Bench();

    /** The pages of all columns end together, once their rows have so many bytes. */
    private final long pageSize;

    private @Nullable ColumnChunkPageWriteStore pages;
    private long groupRows;
    private long groupBytes;
    private int pageRows;

    private boolean broken;

    RowGroups(Plan plan, OutputStream out) throws IOException {
        this.plan = plan;
        this.file = new ParquetFileWriter(
                new Counted(out), plan.message, ParquetFileWriter.Mode.CREATE, plan.groupSize, 0, null, PROPERTIES);
        List<ColumnDescriptor> columns = plan.message.getColumns();
        // A dictionary takes several times its bytes in memory, so the columns of a wide table share an allowance.
        int dictionary = (int) Math.max(
                1 << 10, Math.min(plan.groupSize / 4 / columns.size(), PROPERTIES.getDictionaryPageSizeThreshold()));
        this.leaves =
                columns.stream().map(column -> new Leaf(column, dictionary)).toArray(Leaf[]::new);
        this.uneven = Stream.of(leaves).filter(leaf -> leaf.rowSize() == 0).toArray(Leaf[]::new);
        this.fixedSize = Stream.of(leaves).mapToLong(Leaf::rowSize).sum();
        this.pageSize = Math.min(
                plan.groupSize / 4, Math.max(4, columns.size()) * (long) PROPERTIES.getPageSizeThreshold() / 4);
        file.start();
    }

    /** Takes any number of whole rows. */
    void add(ByteBuffer bytes) throws IOException {
        begin();
        while (bytes.hasRemaining()) {
            plan.root.writePresent(bytes, leaves, 0, 0);
            endRow();
        }
        broken = false;
    }

    /** Ends a row whose values the leaves have taken. */
    void endRow() throws IOException {
        long pageBytes = fixedSize * (pageRows + 1L);
        for (Leaf leaf : uneven) {
            pageBytes += leaf.size();
        }
        if (++pageRows == ParquetProperties.DEFAULT_PAGE_ROW_COUNT_LIMIT
                || pageBytes >= pageSize
                || groupBytes + pageBytes >= plan.groupSize) {
            groupBytes += pageBytes;
            endPage();
            if (groupBytes >= plan.groupSize) {
                endGroup();
            }
        }
    }

    /** Writes the footer, and closes the stream. */
    void finish() throws IOException {
        begin();
        endPage();
        endGroup();
        file.end(Map.of());
    }

    /** After a failure, the columns may differ in length. */
    private void begin() throws IOException {
        if (broken) {
            throw new IOException("This Parquet file is finished, or an earlier write to it failed");
        }
        broken = true;
    }

    private void endPage() throws IOException {
        if (pageRows == 0) {
            return;
        }
        if (pages == null) {
            pages = new ColumnChunkPageWriteStore(
                    plan.codec, plan.message, PROPERTIES.getAllocator(), PROPERTIES.getColumnIndexTruncateLength());
        }
        List<ColumnDescriptor> columns = plan.message.getColumns();
        for (int i = 0; i < leaves.length; i++) {
            leaves[i].endPage(pageRows, bench, pages.getPageWriter(columns.get(i)));
        }
        groupRows += pageRows;
        pageRows = 0;
    }

    private void endGroup() throws IOException {
        if (pages == null) {
            return;
        }
        List<ColumnDescriptor> columns = plan.message.getColumns();
        for (int i = 0; i < leaves.length; i++) {
            leaves[i].endGroup(pages.getPageWriter(columns.get(i)));
        }
        file.startBlock(groupRows);
        pages.flushToFileWriter(file);
        file.endBlock();
        pages.close();
        pages = null;
        groupRows = 0;
        groupBytes = 0;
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
