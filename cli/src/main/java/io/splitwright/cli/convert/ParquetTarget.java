package io.splitwright.cli.convert;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.splitwright.parquet.ParquetFormat;
import io.splitwright.parquet.ProjectedFile;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.sink.PartLayout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.OffsetIndex;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Each piece is a Parquet file. Their row groups are copied as they are, and their footers become one. */
@SuppressWarnings("NullAway") // Thrift calls every field nullable, even those that Parquet requires.
final class ParquetTarget<T> implements Target<T> {
    private static final byte[] MAGIC = "PAR1".getBytes(US_ASCII);

    private final ParquetFormat<T> format;
    private final Settings settings;
    private final List<RowGroup> groups = new ArrayList<>();
    /** The indexes of pages, which stand together before the footer. Until then, their offsets count from here. */
    private final ByteArrayOutputStream indexes = new ByteArrayOutputStream();

    private @Nullable FileMetaData footer;
    private long position;

    ParquetTarget(ParquetFormat<T> format, Settings settings) {
        this.format = format;
        this.settings = settings;
    }

    @Override
    public PieceWriter<T> newPiece(boolean first, OutputStream out) throws IOException {
        PartLayout.Writer<T> writer = format.newEncoding(settings).open("the output", out);
        return new PieceWriter<>() {
            @Override
            public void write(T record) throws IOException {
                try {
                    writer.write(record);
                } catch (IOException e) {
                    // Its message counts the records of this piece, which tells a user nothing.
                    if (e.getCause() instanceof IllegalArgumentException refusal) {
                        throw refusal;
                    }
                    throw e;
                }
            }

            @Override
            public void finish() throws IOException {
                writer.finish();
            }
        };
    }

    @Override
    public Optional<ProjectedFile> newProjectedPiece(OutputStream out) throws IOException {
        return Optional.of(format.openProjected(settings, out));
    }

    @Override
    public void append(Spool piece, OutputStream file) throws IOException {
        long tail = piece.size() - Integer.BYTES - MAGIC.length;
        int length = ByteBuffer.wrap(read(piece, tail, Integer.BYTES).readAllBytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .getInt();
        FileMetaData own = Util.readFileMetaData(read(piece, tail - length, length));
        if (footer == null) {
            footer = own;
            file.write(MAGIC);
            position = MAGIC.length;
        }
        long shift = position - MAGIC.length;
        long end = MAGIC.length;
        for (RowGroup group : own.getRow_groups()) {
            end = group.getFile_offset() + group.getTotal_compressed_size();
            group.setFile_offset(group.getFile_offset() + shift);
            group.unsetOrdinal(); // It serves only encryption, and has 16 bits.
            for (ColumnChunk chunk : group.getColumns()) {
                move(chunk, piece, shift);
            }
            groups.add(group);
        }
        piece.copy(MAGIC.length, end, file);
        position = end + shift;
    }

    private void move(ColumnChunk chunk, Spool piece, long shift) throws IOException {
        ColumnMetaData data = chunk.getMeta_data();
        chunk.setFile_offset(chunk.getFile_offset() == 0 ? 0 : chunk.getFile_offset() + shift);
        data.setData_page_offset(data.getData_page_offset() + shift);
        if (data.isSetDictionary_page_offset()) {
            data.setDictionary_page_offset(data.getDictionary_page_offset() + shift);
        }
        if (chunk.isSetColumn_index_offset()) {
            long from = chunk.getColumn_index_offset();
            chunk.setColumn_index_offset(indexes.size());
            piece.copy(from, from + chunk.getColumn_index_length(), indexes);
        }
        if (chunk.isSetOffset_index_offset()) {
            OffsetIndex index =
                    Util.readOffsetIndex(read(piece, chunk.getOffset_index_offset(), chunk.getOffset_index_length()));
            index.getPage_locations().forEach(page -> page.setOffset(page.getOffset() + shift));
            int start = indexes.size();
            Util.writeOffsetIndex(index, indexes);
            chunk.setOffset_index_offset(start).setOffset_index_length(indexes.size() - start);
        }
    }

    @Override
    public void finish(OutputStream file) throws IOException {
        for (RowGroup group : groups) {
            for (ColumnChunk chunk : group.getColumns()) {
                if (chunk.isSetColumn_index_offset()) {
                    chunk.setColumn_index_offset(chunk.getColumn_index_offset() + position);
                }
                if (chunk.isSetOffset_index_offset()) {
                    chunk.setOffset_index_offset(chunk.getOffset_index_offset() + position);
                }
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Util.writeFileMetaData(
                Objects.requireNonNull(footer)
                        .setRow_groups(groups)
                        .setNum_rows(
                                groups.stream().mapToLong(RowGroup::getNum_rows).sum()),
                bytes);
        indexes.writeTo(file);
        bytes.writeTo(file);
        file.write(ByteBuffer.allocate(Integer.BYTES + MAGIC.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(bytes.size())
                .put(MAGIC)
                .array());
    }

    private static ByteArrayInputStream read(Spool piece, long from, int length) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(length);
        piece.copy(from, from + length, bytes);
        return new ByteArrayInputStream(bytes.toByteArray());
    }
}
