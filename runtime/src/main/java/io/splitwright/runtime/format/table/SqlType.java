package io.splitwright.runtime.format.table;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** The types of a table's single values, each with the class of its cells. */
public enum SqlType {
    BOOLEAN(Boolean.class, "boolean"),
    BYTE(Byte.class, "tinyint"),
    SHORT(Short.class, "smallint"),
    INT(Integer.class, "int"),
    LONG(Long.class, "bigint"),
    FLOAT(Float.class, "float"),
    DOUBLE(Double.class, "double"),
    /** Always valid Unicode. */
    TEXT(String.class, "string"),
    BYTES(byte[].class, "binary"),
    /** Always of the column's scale, and within its precision. */
    DECIMAL(BigDecimal.class, "decimal"),
    DATE(LocalDate.class, "date"),
    INSTANT(Instant.class, "timestamp"),
    DATE_TIME(LocalDateTime.class, "timestamp_ntz"),
    DURATION(Duration.class, "interval day to second");

    private final Class<?> cellType;
    private final String sql;

    SqlType(Class<?> cellType, String sql) {
        this.cellType = cellType;
        this.sql = sql;
    }

    public Class<?> cellType() {
        return cellType;
    }

    /** Its name in messages. */
    public String sql() {
        return sql;
    }

    /** Whether a column of this type can be filled from cells of {@code other}, as long as each value fits exactly. */
    public boolean takes(SqlType other) {
        return this == other || (isExactNumber() && other.isExactNumber()) || (this == DOUBLE && other == FLOAT);
    }

    private boolean isExactNumber() {
        return this == BYTE || this == SHORT || this == INT || this == LONG || this == DECIMAL;
    }
}
