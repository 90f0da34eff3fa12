package io.splitwright.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit.MICROS;

import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.ValueColumn;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** A single value, stored as Spark stores its type. */
final class ValueField extends ParquetField {
    private static final int INT_DIGITS = 9;
    private static final int LONG_DIGITS = 18;

    private final ValueColumn column;
    private final SqlType type;
    private final PrimitiveTypeName stored;

    /** Whether a value needs no conversion and no check. */
    private final boolean isItsCell;

    /** The bytes of a decimal that a long cannot hold, or 0. */
    private final int length;

    ValueField(ValueColumn column, int leaf) {
        super(column, leaf);
        this.column = column;
        this.type = column.type();
        this.isItsCell = column.declared() instanceof Scalar scalar
                && scalar.type() == type.cellType()
                && type != SqlType.TEXT
                && type != SqlType.DECIMAL;
        this.length = column.precision() > LONG_DIGITS
                ? BigInteger.TEN.pow(column.precision()).bitLength() / Byte.SIZE + 1
                : 0;
        this.stored = switch (type) {
            case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
            case BYTE, SHORT, INT, DATE -> PrimitiveTypeName.INT32;
            case LONG, INSTANT, DATE_TIME, DURATION -> PrimitiveTypeName.INT64;
            case FLOAT -> PrimitiveTypeName.FLOAT;
            case DOUBLE -> PrimitiveTypeName.DOUBLE;
            case TEXT, BYTES -> PrimitiveTypeName.BINARY;
            case DECIMAL ->
                length > 0
                        ? PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY
                        : column.precision() > INT_DIGITS ? PrimitiveTypeName.INT64 : PrimitiveTypeName.INT32;
        };
    }

    @Override
    int leaves() {
        return 1;
    }

    @Override
    Type type(String name, Repetition repetition) {
        return Types.primitive(stored, repetition).length(length).as(meaning()).named(name);
    }

    private @Nullable LogicalTypeAnnotation meaning() {
        return switch (type) {
            case BYTE -> LogicalTypeAnnotation.intType(Byte.SIZE, true);
            case SHORT -> LogicalTypeAnnotation.intType(Short.SIZE, true);
            case TEXT -> LogicalTypeAnnotation.stringType();
            case DECIMAL -> LogicalTypeAnnotation.decimalType(column.scale(), column.precision());
            case DATE -> LogicalTypeAnnotation.dateType();
            case INSTANT, DATE_TIME -> LogicalTypeAnnotation.timestampType(type == SqlType.INSTANT, MICROS);
            default -> null;
        };
    }

    @Override
    void putPresent(Object value, RowBytes row) {
        Object cell = isItsCell ? value : column.cellOf(value);
        ByteBuffer out = row.room(Long.BYTES);
        switch (type) {
            case BOOLEAN -> out.put((byte) ((Boolean) cell ? 1 : 0));
            case BYTE, SHORT -> out.putInt(((Number) cell).intValue());
            case INT -> out.putInt((Integer) cell);
            case LONG -> out.putLong((Long) cell);
            case FLOAT -> out.putFloat((Float) cell);
            case DOUBLE -> out.putDouble((Double) cell);
            case TEXT -> row.putSized(((String) cell).getBytes(UTF_8));
            case BYTES -> row.putSized((byte[]) cell);
            case DATE -> out.putInt(column.toDays(cell));
            case INSTANT, DATE_TIME, DURATION -> out.putLong(column.toMicros(cell));
            case DECIMAL -> putDecimal((BigDecimal) cell, row);
        }
    }

    private void putDecimal(BigDecimal cell, RowBytes row) {
        if (length == 0) {
            long unscaled = cell.scaleByPowerOfTen(cell.scale()).longValue();
            if (stored == PrimitiveTypeName.INT32) {
                row.room(Integer.BYTES).putInt((int) unscaled);
            } else {
                row.room(Long.BYTES).putLong(unscaled);
            }
            return;
        }
        byte[] digits = cell.unscaledValue().toByteArray();
        ByteBuffer out = row.room(length);
        for (int i = digits.length; i < length; i++) {
            out.put((byte) (digits[0] >> 7));
        }
        out.put(digits);
    }

    @Override
    void writePresent(ByteBuffer row, ColumnWriter[] leaves, int repetition, int definition) {
        ColumnWriter out = leaves[firstLeaf];
        switch (stored) {
            case BOOLEAN -> out.write(row.get() != 0, repetition, definition);
            case INT32 -> out.write(row.getInt(), repetition, definition);
            case INT64 -> out.write(row.getLong(), repetition, definition);
            case FLOAT -> out.write(row.getFloat(), repetition, definition);
            case DOUBLE -> out.write(row.getDouble(), repetition, definition);
            default -> {
                int size = length > 0 ? length : row.getInt();
                int at = row.arrayOffset() + row.position();
                out.write(Binary.fromReusedByteArray(row.array(), at, size), repetition, definition);
                row.position(row.position() + size);
            }
        }
    }
}
