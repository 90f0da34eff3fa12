package io.splitwright.spark.read;

import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import io.splitwright.runtime.format.table.ValueSink;
import io.splitwright.runtime.format.table.ValueSlot;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.rows.ToSpark;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.execution.RowToColumnConverter;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Slots that append to a column vector. */
final class VectorSlots {
    private VectorSlots() {}

    /** Takes a vector of a type that {@link ToSpark} accepts for the column. */
    static Projection.Slot of(
            TableColumn column, WritableColumnVector vector, Consumer<IllegalArgumentException> refusals) {
        DataType type = vector.dataType();
        if (column instanceof ValueColumn value && type.equals(SparkTypes.of(value))) {
            return ofValue(value, vector, refusals);
        } else if (column instanceof StructColumn<?> struct && type instanceof StructType fields) {
            return ofStruct(struct, fields.fieldNames(), vector, refusals);
        } else if (column instanceof ArrayColumn array && type instanceof ArrayType) {
            return ofArray(array, vector, refusals);
        }
        RowToColumnConverter appender = new RowToColumnConverter(new StructType().add("value", type));
        GenericInternalRow row = new GenericInternalRow(1);
        WritableColumnVector[] vectors = {vector};
        return new ColumnSlot(new ToSpark(column, type), refusals) {
            @Override
            void store(@Nullable Object value) {
                row.update(0, value);
                appender.convert(row, vectors);
            }
        };
    }

    private static Projection.Slot ofValue(
            ValueColumn column, WritableColumnVector vector, Consumer<IllegalArgumentException> refusals) {
        Appender appender = new Appender(vector, column.type());
        return new ValueSlot(column, refusals) {
            @Override
            protected void putNull() {
                vector.appendNull();
            }

            @Override
            protected ValueSink next() {
                return appender;
            }
        };
    }

    private static Projection.Slot ofStruct(
            StructColumn<?> struct,
            String[] names,
            WritableColumnVector vector,
            Consumer<IllegalArgumentException> refusals) {
        int[] members = Stream.of(names)
                .mapToInt(name -> SparkTypes.memberNamed(struct, name).orElseThrow())
                .toArray();
        Projection.Slot[] children = new Projection.Slot[members.length];
        Arrays.setAll(children, i -> of(struct.member(members[i]), vector.getChild(i), refusals));
        Projection.@Nullable Slot[] byMember = new Projection.Slot[struct.size()];
        for (int i = 0; i < members.length; i++) {
            byMember[members[i]] = children[i];
        }
        // A schema may name one member twice, in another letter case.
        Projection inner = IntStream.of(members).distinct().count() == members.length ? new Projection(byMember) : null;
        return new Projection.Slot() {
            @Override
            public void put(@Nullable Object component) {
                Object record = struct.present(component);
                vector.appendStruct(record == null);
                for (int i = 0; record != null && i < children.length; i++) {
                    children[i].put(struct.component(record, members[i]));
                }
            }

            @Override
            public @Nullable Projection inner() {
                return inner;
            }

            @Override
            public void putInner() {
                vector.appendStruct(false);
            }
        };
    }

    private static Projection.Slot ofArray(
            ArrayColumn array, WritableColumnVector vector, Consumer<IllegalArgumentException> refusals) {
        Projection.Slot element = of(array.element(), vector.arrayData(), refusals);
        return component -> {
            Object value = array.present(component);
            if (value == null) {
                vector.appendNull();
            } else {
                List<?> elements = array.elementsOf(value);
                vector.appendArray(elements.size());
                elements.forEach(element::put);
            }
        };
    }

    /** For a vector of the column's own type. */
    private record Appender(WritableColumnVector vector, SqlType type) implements ValueSink {
        @Override
        public void putBoolean(boolean value) {
            vector.appendBoolean(value);
        }

        @Override
        public void putInt(int value) {
            if (type == SqlType.BYTE) {
                vector.appendByte((byte) value);
            } else if (type == SqlType.SHORT) {
                vector.appendShort((short) value);
            } else {
                vector.appendInt(value);
            }
        }

        @Override
        public void putLong(long value) {
            vector.appendLong(value);
        }

        @Override
        public void putFloat(float value) {
            vector.appendFloat(value);
        }

        @Override
        public void putDouble(double value) {
            vector.appendDouble(value);
        }

        @Override
        public void putBytes(byte[] bytes, int from, int to) {
            vector.appendByteArray(bytes, from, to - from);
        }

        @Override
        public void putWide(byte[] bytes, int from, int to) {
            putBytes(bytes, from, to);
        }
    }
}
