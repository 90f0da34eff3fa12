package io.splitwright.spark;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** The types that a user chose for columns in place of the default ones, by the column's dotted name. */
record ColumnChoices(Map<String, DataType> types) implements Serializable {
    static final ColumnChoices DEFAULT = new ColumnChoices(Map.of());

    ColumnChoices decimal(String column, int precision, int scale) {
        if (precision < 1 || precision > 38 || scale < 0 || scale > precision) {
            throw new IllegalArgumentException("Column " + column + " cannot be decimal(" + precision + "," + scale
                    + "): Spark holds 1 to 38 digits, of which 0 to all are decimals");
        }
        return with(column, DataTypes.createDecimalType(precision, scale));
    }

    ColumnChoices asText(String column) {
        return with(column, DataTypes.StringType);
    }

    private ColumnChoices with(String column, DataType type) {
        Map<String, DataType> more = new HashMap<>(types);
        more.put(column, type);
        return new ColumnChoices(Map.copyOf(more));
    }
}
