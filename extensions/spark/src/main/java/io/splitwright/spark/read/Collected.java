package io.splitwright.spark.read;

import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.spark.rows.ToSpark;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.execution.vectorized.ColumnVectorUtils;
import org.apache.spark.sql.execution.vectorized.ConstantColumnVector;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Collects the values of records as Spark takes them: a row for each, or a batch of vectors for many. */
abstract class Collected {
    /** The slot of one of the required columns. */
    abstract Projection.Slot slot(
            int column, TableColumn member, ToSpark conversion, Consumer<IllegalArgumentException> refusals);

    abstract void startPiece(InternalRow partitionValues);

    /** How many records one result holds. */
    abstract int capacity();

    /** Forgets the last result. */
    abstract void clear();

    abstract Object result(int records);

    static Collected of(ScanSpec spec) {
        return spec.givesBatches() ? new Vectors(spec) : new Rows(spec);
    }

    private static final class Rows extends Collected {
        private final GenericInternalRow row;
        private final JoinedRow joined = new JoinedRow();
        private final UnsafeProjection unsafe;

        Rows(ScanSpec spec) {
            row = new GenericInternalRow(spec.required().size());
            unsafe = UnsafeProjection.create(Stream.of(spec.required(), spec.partitions())
                    .flatMap(schema -> Stream.of(schema.fields()))
                    .map(StructField::dataType)
                    .toArray(DataType[]::new));
        }

        @Override
        Projection.Slot slot(
                int column, TableColumn member, ToSpark conversion, Consumer<IllegalArgumentException> refusals) {
            return new ColumnSlot(conversion, refusals) {
                @Override
                void store(@Nullable Object value) {
                    row.update(column, value);
                }
            };
        }

        @Override
        void startPiece(InternalRow partitionValues) {
            joined.apply(row, partitionValues);
        }

        @Override
        int capacity() {
            return 1;
        }

        /** The heap may have no room for two whole files. */
        @Override
        void clear() {
            Arrays.fill(row.values(), null);
        }

        @Override
        Object result(int records) {
            return unsafe.apply((InternalRow) joined);
        }
    }

    private static final class Vectors extends Collected {
        private static final int CAPACITY = 4096;

        private final WritableColumnVector[] data;
        private final ConstantColumnVector[] partitions;
        private final ColumnarBatch batch;

        Vectors(ScanSpec spec) {
            data = OnHeapColumnVector.allocateColumns(CAPACITY, spec.required());
            partitions = Stream.of(spec.partitions().fields())
                    .map(field -> new ConstantColumnVector(CAPACITY, field.dataType()))
                    .toArray(ConstantColumnVector[]::new);
            batch = new ColumnarBatch(
                    Stream.concat(Stream.of(data), Stream.of(partitions)).toArray(ColumnVector[]::new));
        }

        @Override
        Projection.Slot slot(
                int column, TableColumn member, ToSpark conversion, Consumer<IllegalArgumentException> refusals) {
            return VectorSlots.of(member, data[column], refusals);
        }

        @Override
        void startPiece(InternalRow partitionValues) {
            for (int i = 0; i < partitions.length; i++) {
                if (partitionValues.isNullAt(i)) {
                    partitions[i].setNull();
                } else {
                    partitions[i].setNotNull();
                    ColumnVectorUtils.populate(partitions[i], partitionValues, i);
                }
            }
        }

        @Override
        int capacity() {
            return CAPACITY;
        }

        @Override
        void clear() {
            for (WritableColumnVector vector : data) {
                vector.reset();
            }
        }

        @Override
        Object result(int records) {
            batch.setNumRows(records);
            return batch;
        }
    }
}
