package io.splitwright.runtime.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.Scalar;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** A single value. Its cell is of the class that its {@link SqlType} names; it also reads those of a type that this takes. */
public final class ValueColumn extends TableColumn {
    private static final String TOO_FINE = "finer than a microsecond";
    private static final int NANOS_IN_A_MICRO = 1000;
    private static final long MICROS_IN_A_SECOND = 1_000_000;

    private final LogicalType declared;
    private final CellMapping mapping;
    private final StoredDecimals decimals;

    /** Whether a value needs no conversion and no check. */
    private final boolean isItsCell;

    ValueColumn(String path, Absence absence, LogicalType declared, CellMapping mapping) {
        super(path, absence);
        this.declared = declared;
        this.mapping = mapping;
        this.decimals = new StoredDecimals(mapping.precision(), mapping.scale());
        this.isItsCell = declared instanceof Scalar scalar
                && scalar.type() == mapping.type().cellType()
                && mapping.type() != SqlType.TEXT
                && mapping.type() != SqlType.DECIMAL;
    }

    public SqlType type() {
        return mapping.type();
    }

    /** What the component holds, within any {@code Optional}. */
    public LogicalType declared() {
        return declared;
    }

    /** The digits of a decimal. */
    public int precision() {
        return mapping.precision();
    }

    /** Those of its digits that follow the point. */
    public int scale() {
        return mapping.scale();
    }

    /** Whether a decimal is stored as an int. */
    public boolean fitsInt() {
        return decimals.fitsInt();
    }

    /** The bytes of a decimal that a long cannot hold, or 0. */
    public int wideSize() {
        return decimals.wideSize;
    }

    /** Whether it is a column of decimals that plainly holds this one. */
    boolean holds(long unscaled, int scale) {
        return decimals.holds(unscaled, scale);
    }

    /** Puts a decimal that it {@link #holds}. */
    void store(long unscaled, int scale, ValueSink sink) {
        decimals.put(unscaled, scale, sink);
    }

    /** Puts a value that {@link #present} gave. */
    public void store(Object value, ValueSink sink) {
        SqlType type = type();
        if (type == SqlType.DECIMAL && value instanceof BigDecimal decimal && decimals.putIfShort(decimal, sink)) {
            return;
        }
        Object cell = isItsCell ? value : cellOf(value);
        switch (type) {
            case BOOLEAN -> sink.putBoolean((Boolean) cell);
            case BYTE, SHORT -> sink.putInt(((Number) cell).intValue());
            case INT -> sink.putInt((Integer) cell);
            case LONG -> sink.putLong((Long) cell);
            case FLOAT -> sink.putFloat((Float) cell);
            case DOUBLE -> sink.putDouble((Double) cell);
            case TEXT, BYTES -> {
                byte[] bytes = cell instanceof String text ? text.getBytes(UTF_8) : (byte[]) cell;
                sink.putBytes(bytes, 0, bytes.length);
            }
            case DATE -> sink.putInt(toDays(cell));
            case INSTANT, DATE_TIME, DURATION -> sink.putLong(toMicros(cell));
            case DECIMAL -> decimals.put((BigDecimal) cell, sink);
        }
    }

    @Override
    public Object cellOf(Object value) {
        try {
            return mapping.toCell().apply(value);
        } catch (ArithmeticException e) {
            throw cannotHold(value, e);
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException("Column " + path() + " cannot take a value: " + e, e);
        }
    }

    @Override
    Object valueOf(Object cell) {
        try {
            return mapping.fromCell().apply(cell);
        } catch (IOException | RuntimeException e) {
            String shown = cell instanceof byte[] ? "a value" : cell.toString();
            throw new IllegalArgumentException(
                    "Column " + path() + " holds " + shown + ", which its component cannot take: " + e, e);
        }
    }

    /** A date's cell in days since 1970. */
    public int toDays(Object cell) {
        try {
            return Math.toIntExact(((LocalDate) cell).toEpochDay());
        } catch (ArithmeticException e) {
            throw cannotHold(cell, e);
        }
    }

    /** The cell of an instant or a date and time in microseconds since 1970, or that of a duration. */
    public long toMicros(Object cell) {
        try {
            if (cell instanceof Duration duration) {
                return micros(duration.getSeconds(), duration.getNano());
            }
            Instant instant = cell instanceof LocalDateTime time ? time.toInstant(ZoneOffset.UTC) : (Instant) cell;
            return micros(instant.getEpochSecond(), instant.getNano());
        } catch (ArithmeticException e) {
            throw cannotHold(cell, e);
        }
    }

    private static long micros(long seconds, int nanos) {
        if (nanos % NANOS_IN_A_MICRO != 0) {
            throw new ArithmeticException(TOO_FINE);
        }
        return Math.addExact(Math.multiplyExact(seconds, MICROS_IN_A_SECOND), nanos / NANOS_IN_A_MICRO);
    }

    /** The inverse of {@link #toMicros}. */
    public Object fromMicros(long micros) {
        if (type() == SqlType.DURATION) {
            return Duration.of(micros, ChronoUnit.MICROS);
        }
        Instant instant = Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
        return type() == SqlType.INSTANT ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    }

    /** The error for a value that the engine's type would change. */
    public IllegalArgumentException cannotHold(Object value, @Nullable Exception cause) {
        boolean decimal = type() == SqlType.DECIMAL;
        String or = decimal
                ? "Declare its digits with @DecimalDigits, or set "
                : cause != null && TOO_FINE.equals(cause.getMessage())
                        ? "Round it with truncatedTo(MICROS), or set "
                        : "Set ";
        return new IllegalArgumentException(
                "Column " + path() + " is " + type().sql()
                        + (decimal ? "(" + precision() + "," + scale() + ")" : "") + ", which cannot hold " + value
                        + " exactly. "
                        + or + ColumnChoices.SETTING
                        + " to \"" + path()
                        + " string\"" + (decimal ? " or \"" + path() + " decimal(precision,scale)\"." : "."),
                cause);
    }
}
