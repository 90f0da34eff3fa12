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
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * Turns one thread's records into rows, for any number of files.
 *
 * @param <T> the record type
 */
final class ParquetEncoding<T> implements PartLayout.Encoding<T> {
    /** Counted before encoding and compression. */
    private static final Setting<Long> GROUP_SIZE = Setting.ofSize("splitwright.parquet.row.group.size", 1L << 30);

    private static final int LARGEST_ROW = 1 << 30;

    private final @Nullable FolderChoice<T> partitions;
    private final RowGroups.Plan plan;

    /**
     * One row, after its values have passed all checks and before any column has taken one. So a record that is refused
     * leaves nothing behind, and rows can wait on disk as they are.
     */
    private final PlainBytes row = new PlainBytes();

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
        this.plan = new RowGroups.Plan(root, message, codec, groupSize);
    }

    /** A job's other outputs share the setting. Parquet has no type of duration that readers agree on. */
    private static ColumnChoices choicesFor(RecordSchema<?> schema, Settings settings) {
        ColumnChoices all = ColumnChoices.of(settings).without(SqlType.DURATION);
        boolean shared = settings.get(ColumnChoices.SHARED).isPresent()
                || settings.get("mapreduce.multipleoutputs").isPresent();
        return shared ? all.within(schema) : all;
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
                queue.replay((bytes, length) -> groups.add(PlainBytes.over(bytes, length)));
                groups.finish();
            }
        };
    }

    ProjectedFile openProjected(OutputStream file) throws IOException {
        return new ProjectedFile(plan.root(), new RowGroups(plan, file));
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
            row.size = 0;
            try {
                if (record == null) {
                    throw new IllegalArgumentException("it is null");
                }
                plan.root().putPresent(record, row);
                if (row.size > LARGEST_ROW) {
                    throw PlainBytes.tooLarge();
                }
            } catch (RuntimeException e) {
                throw new IOException(
                        "Cannot write record " + (count + 1) + " of " + name + ": "
                                + (e.getClass() == IllegalArgumentException.class ? e.getMessage() : e),
                        e);
            }
            take(PlainBytes.over(row.bytes, row.size));
            count++;
        }
    }
}
