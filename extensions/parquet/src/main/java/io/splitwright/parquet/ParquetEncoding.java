package io.splitwright.parquet;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.sink.Backlog;
import io.splitwright.runtime.format.sink.PartLayout;
import io.splitwright.runtime.format.table.ColumnChoices;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.TableColumns;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * Turns one thread's records into rows, for any number of files.
 *
 * @param <T> the record type
 */
final class ParquetEncoding<T> implements PartLayout.Encoding<T> {
    /** Counted before encoding and compression. */
    private static final Setting<Long> GROUP_SIZE = Setting.ofSize("splitwright.parquet.row.group.size", 1L << 30);

    private final @Nullable FolderChoice<T> partitions;
    private final RowGroups.Plan plan;
    private final RowBytes row = new RowBytes();

    ParquetEncoding(
            RecordSchema<T> schema,
            Set<String> inFolders,
            @Nullable FolderChoice<T> partitions,
            PageCodec codec,
            Settings settings) {
        ParquetField.Group root = new ParquetField.Group(
                TableColumns.of(schema, choicesFor(schema, settings), settings, TableColumns.Contents.NONE),
                0,
                0,
                inFolders);
        String name = schema.type().getSimpleName();
        if (root.leaves() == 0) {
            throw new IllegalArgumentException(name + " has no component that could be a column of a Parquet file.");
        }
        MessageType message = new MessageType(name, root.types());
        long groupSize = GROUP_SIZE.get(
                settings, Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 16));
        this.partitions = partitions;
        this.plan = new RowGroups.Plan(root, message, properties(message, groupSize), codec, groupSize);
    }

    /** A job's other outputs share the setting. Parquet has no type of duration that readers agree on. */
    private static ColumnChoices choicesFor(RecordSchema<?> schema, Settings settings) {
        ColumnChoices all = ColumnChoices.of(settings).without(SqlType.DURATION);
        boolean shared = settings.get(ColumnChoices.SHARED).isPresent()
                || settings.get("mapreduce.multipleoutputs").isPresent();
        return shared ? all.within(schema) : all;
    }

    private static ParquetProperties properties(MessageType message, long groupSize) {
        // A dictionary takes several times its bytes in memory, so the columns of a wide table share an allowance.
        long dictionary = groupSize / 4 / message.getColumns().size();
        ParquetProperties.Builder properties = ParquetProperties.builder()
                .withDictionaryPageSize(
                        (int) Math.max(1 << 10, Math.min(dictionary, ParquetProperties.DEFAULT_DICTIONARY_PAGE_SIZE)))
                .withSizeStatisticsEnabled(false);
        for (ColumnDescriptor column : message.getColumns()) {
            PrimitiveType type = column.getPrimitiveType();
            if (type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.BINARY
                    && type.getLogicalTypeAnnotation() == null) {
                // The least and the greatest image of each row group would stay in memory until the file's end.
                properties.withStatisticsEnabled(String.join(".", column.getPath()), false);
            }
        }
        return properties.build();
    }

    @Override
    public @Nullable FolderChoice<T> partitions() {
        return partitions;
    }

    /** An open file holds a row group. */
    @Override
    public int mostOpen() {
        return 1;
    }

    @Override
    public PartLayout.Writer<T> open(String name, OutputStream file) throws IOException {
        RowGroups groups = new RowGroups(plan, file);
        return new Rows(name) {
            @Override
            void take(ByteBuffer bytes) throws IOException {
                groups.add(bytes);
            }

            @Override
            public void finish() throws IOException {
                groups.finish();
            }
        };
    }

    @Override
    public PartLayout.Writer<T> hold(String name, Backlog.Queue queue, PartLayout.LaterFile file) {
        return new Rows(name) {
            @Override
            void take(ByteBuffer bytes) throws IOException {
                queue.write(bytes.array(), bytes.arrayOffset(), bytes.limit());
            }

            @Override
            public void finish() throws IOException {
                RowGroups groups = new RowGroups(plan, file.create());
                queue.replay((bytes, length) -> groups.add(RowBytes.over(bytes, length)));
                groups.finish();
            }
        };
    }

    /** Checks each record of one file. */
    private abstract class Rows implements PartLayout.Writer<T> {
        private final String name;
        private long count;

        Rows(String name) {
            this.name = name;
        }

        abstract void take(ByteBuffer bytes) throws IOException;

        @Override
        public final void write(@Nullable T record) throws IOException {
            row.clear();
            try {
                if (record == null) {
                    throw new IllegalArgumentException("it is null");
                }
                plan.root().putPresent(record, row);
            } catch (RuntimeException e) {
                throw new IOException(
                        "Cannot write record " + (count + 1) + " of " + name + ": "
                                + (e.getClass() == IllegalArgumentException.class ? e.getMessage() : e),
                        e);
            }
            take(row.finish());
            count++;
        }
    }
}
