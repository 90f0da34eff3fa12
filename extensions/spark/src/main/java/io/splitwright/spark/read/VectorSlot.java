package io.splitwright.spark.read;

import io.splitwright.runtime.format.text.TextField;
import io.splitwright.spark.rows.ToSpark;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.execution.RowToColumnConverter;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Appends to a column vector. Numbers and text of the vector's own type go in as they are. */
final class VectorSlot extends ColumnSlot implements TextField.Utf8Target {
    private final WritableColumnVector vector;

    private final boolean isInt;
    private final boolean isLong;
    private final boolean isDouble;
    private final RowToColumnConverter appender;
    private final WritableColumnVector[] vectors;
    private final GenericInternalRow row = new GenericInternalRow(1);

    VectorSlot(ToSpark conversion, Consumer<IllegalArgumentException> refusals, WritableColumnVector vector) {
        super(conversion, refusals);
        this.vector = vector;
        DataType type = vector.dataType();
        this.isInt = type.equals(DataTypes.IntegerType);
        this.isLong = type.equals(DataTypes.LongType);
        this.isDouble = type.equals(DataTypes.DoubleType);
        this.appender =
                new RowToColumnConverter(new StructType().add("value", type).asNullable());
        this.vectors = new WritableColumnVector[] {vector};
    }

    @Override
    void store(@Nullable Object value) {
        row.update(0, value);
        appender.convert(row, vectors);
    }

    @Override
    public void putInt(int value) {
        if (isInt) {
            vector.appendInt(value);
        } else {
            put(value);
        }
    }

    @Override
    public void putLong(long value) {
        if (isLong) {
            vector.appendLong(value);
        } else {
            put(value);
        }
    }

    @Override
    public void putDouble(double value) {
        if (isDouble) {
            vector.appendDouble(value);
        } else {
            put(value);
        }
    }

    @Override
    public void putText(TextField field) {
        field.toUtf8(this);
    }

    @Override
    public void take(byte[] utf8, int from, int to) {
        vector.appendByteArray(utf8, from, to - from);
    }
}
