package io.splitwright.spark.read;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.archive.MemberCursor;
import io.splitwright.runtime.format.layout.FileLayout;
import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.format.rejected.RejectsCursor;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.hadoop.reject.PieceRejects;
import io.splitwright.spark.rows.RecordColumns;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.rows.ToSpark;
import java.io.IOException;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Reads one piece after another into Spark's rows or vectors, on one thread. */
final class PieceReading {
    /** A batch ends after this many bytes of input, so that large records do not fill the heap. */
    private static final long BATCH_BYTES = 4 << 20;

    private final ScanSpec spec;
    private final SparkEngine engine;
    private final StructColumn<?> root;
    private final Collected collected;
    private final Projection projection;
    private final int[] wanted;
    private final Cursor<?> usual;
    private final Supplier<Cursor<?>> ofRejects;
    private Cursor<?> cursor;
    private Cursor<?> records;

    private InternalRow partitionValues = InternalRow.empty();
    private @Nullable Piece piece;
    private ScanShares.@Nullable Scan scan;
    private @Nullable RpcEndpointRef driver;
    private @Nullable IllegalArgumentException refusal;

    PieceReading(ScanSpec spec) throws IOException {
        Configuration conf = spec.settings().value().value();
        RecordFormat<?> format = RecordFormat.of(spec.type()).orElseThrow();
        this.spec = spec;
        this.engine = new SparkEngine(format, conf);
        this.root = RecordColumns.toRead(spec.type(), spec.columns(), conf, engine::storedAs);
        this.collected = Collected.of(spec);
        this.projection = new Projection(slots());
        this.wanted = IntStream.range(0, root.size()).filter(projection::wants).toArray();
        FileLayout<?> layout = format.layout();
        this.usual = spec.buildsRecords()
                ? MemberCursor.around(layout::newCursor, format.inputPolicy(), engine)
                : MemberCursor.around(each -> layout.newCursor(each, projection), format.inputPolicy(), engine);
        this.ofRejects = () -> RejectsCursor.around(layout::newCursor, format.inputPolicy(), engine);
        this.cursor = usual;
        this.records = usual;
    }

    private Projection.@Nullable Slot[] slots() {
        Projection.@Nullable Slot[] slots = new Projection.Slot[root.size()];
        StructField[] required = spec.required().fields();
        for (int i = 0; i < required.length; i++) {
            int member = SparkTypes.memberNamed(root, required[i].name()).orElseThrow();
            slots[member] = collected.slot(
                    i, root.member(member), new ToSpark(root.member(member), required[i].dataType()), this::refuse);
        }
        StructField[] partitions = spec.partitions().fields();
        for (int i = 0; i < partitions.length; i++) {
            OptionalInt member = SparkTypes.memberNamed(root, partitions[i].name());
            if (member.isPresent()) {
                slots[member.getAsInt()] = agreeingWithFolder(i, root.member(member.getAsInt()));
            }
        }
        return slots;
    }

    /** Spark shows the folder's value in place of the record's, so the two must be the same. */
    private Projection.Slot agreeingWithFolder(int partition, TableColumn member) {
        DataType type = spec.partitions().fields()[partition].dataType();
        return new ColumnSlot(new ToSpark(member, type), this::refuse) {
            @Override
            void store(@Nullable Object value) {
                if (!Objects.equals(
                        value, partitionValues.isNullAt(partition) ? null : partitionValues.get(partition, type))) {
                    throw new IllegalArgumentException(
                            "Its " + member.path() + " is not the value that the file's partition has for that column."
                                    + " Move the record or, to ignore the names of folders, set the option recursiveFileLookup.");
                }
            }
        };
    }

    private void refuse(IllegalArgumentException cause) {
        refusal = cause;
    }

    void start(PartitionedFile file) throws IOException {
        Listed listed = Listed.of(file);
        Piece next = listed.piece(file);
        scan = listed.scan();
        partitionValues = file.partitionValues();
        collected.startPiece(partitionValues);
        piece = next;
        // The search for a rejected record passes others, which must not reach the projection.
        cursor = RejectNames.isInput(next.location(), next.relativePath()) ? ofRejects.get() : usual;
        records = engine.enter(next, cursor);
    }

    /** The next row or batch, or null after the piece's last. */
    @Nullable
    Object next() throws IOException {
        collected.clear();
        int count = 0;
        long firstOffset = 0;
        while (piece != null && count < collected.capacity()) {
            if (!readRecord()) {
                finish(piece);
                break;
            }
            long offset = records.offset();
            firstOffset = count++ == 0 ? offset : firstOffset;
            // Offsets start again in each member of an archive.
            if (offset - firstOffset > BATCH_BYTES
                    || (count > 1 && offset <= firstOffset && !cursor.piece().equals(piece))) {
                break;
            }
        }
        return count == 0 ? null : collected.result(count);
    }

    private boolean readRecord() throws IOException {
        Object record = records.next();
        if (record != null && record != projection) {
            for (int member : wanted) {
                projection.at(member).put(root.component(record, member));
            }
        }
        if (refusal != null) {
            throw new IllegalArgumentException(
                    "Cannot give Spark the record in " + cursor.origin().place() + ". " + refusal.getMessage(),
                    refusal);
        }
        return record != null;
    }

    private void finish(Piece ended) throws IOException {
        closeFile();
        PieceRejects.Count count = engine.badRecords().endPiece();
        if (scan != null) {
            driver = driver != null ? driver : ScanShares.driver(scan);
            ScanShares.report(driver, scan, ended, count);
        }
    }

    /** For the end of the task, which may have wanted only some rows. */
    void leave(boolean succeeded) throws IOException {
        try {
            closeFile();
            if (succeeded) {
                engine.badRecords().endPiece();
            }
        } finally {
            engine.badRecords().abandon();
        }
    }

    private void closeFile() throws IOException {
        if (piece != null) {
            piece = null;
            engine.forgetContents();
            engine.leave(cursor);
        }
    }
}
