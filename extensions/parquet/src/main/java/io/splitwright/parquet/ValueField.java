package io.splitwright.parquet;

import static org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit.MICROS;

import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.ValueColumn;
import io.splitwright.runtime.format.table.ValueSink;
import io.splitwright.runtime.format.table.ValueSlot;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** A single value, stored as Spark stores its type. */
final class ValueField extends ParquetField {
    private final ValueColumn column;
    private final SqlType type;
    private final PrimitiveTypeName stored;

    ValueField(ValueColumn column, int leaf) {
        super(column, leaf);
        this.column = column;
        this.type = column.type();
        this.stored = switch (type) {
            case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
            case BYTE, SHORT, INT, DATE -> PrimitiveTypeName.INT32;
            case LONG, INSTANT, DATE_TIME, DURATION -> PrimitiveTypeName.INT64;
            case FLOAT -> PrimitiveTypeName.FLOAT;
            case DOUBLE -> PrimitiveTypeName.DOUBLE;
            case TEXT, BYTES -> PrimitiveTypeName.BINARY;
            case DECIMAL ->
                column.wideSize() > 0
                        ? PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY
                        : column.fitsInt() ? PrimitiveTypeName.INT32 : PrimitiveTypeName.INT64;
        };
    }

    @Override
    int leaves() {
        return 1;
    }

    @Override
    Type type(String name, Repetition repetition) {
        return Types.primitive(stored, repetition)
                .length(column.wideSize())
                .as(meaning())
                .named(name);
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
    void putPresent(Object value, PlainBytes row) {
        column.store(value, row);
    }

    @Override
    void writePresent(ByteBuffer row, Leaf[] leaves, int repetition, int definition) {
        leaves[firstLeaf].take(row, repetition);
    }

    @Override
    Projection.Slot slot(Leaf[] leaves, Consumer<IllegalArgumentException> refusals) {
        Leaf leaf = leaves[firstLeaf];
        return new ValueSlot(column, refusals) {
            @Override
            protected void putNull() {
                leaf.putNull(0, 0);
            }

            @Override
            protected ValueSink next() {
                leaf.begin(0);
                return leaf.values;
            }
        };
    }
}
