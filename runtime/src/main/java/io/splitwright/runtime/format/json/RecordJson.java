package io.splitwright.runtime.format.json;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.ColumnChoices;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.TableColumns;
import io.splitwright.runtime.format.table.ValueColumn;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Spells records as objects of JSON, each on one line, so that they read back equal. Decimals are numbers with all of
 * their digits, dates and times are ISO text, and bytes are Base64. What cannot be converted exactly is an {@code
 * IllegalArgumentException} that names the component. An instance serves one thread.
 *
 * @param <T> the record type
 */
public final class RecordJson<T> {
    private static final ColumnChoices AS_TEXT = ColumnChoices.NONE.without(
            SqlType.DECIMAL, SqlType.DATE, SqlType.INSTANT, SqlType.DATE_TIME, SqlType.DURATION);

    /** JSON has no numbers for these, so they are text. */
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private final StructColumn<T> columns;

    public RecordJson(RecordSchema<T> schema, Settings settings, TableColumns.Contents contents) {
        columns = TableColumns.of(schema, AS_TEXT, settings, contents);
    }

    /** Every component is there, with null for an absent one. The line has no tab and no line end. */
    public String toJson(T record) {
        return toJson(columns, columns.cellOf(record));
    }

    /** The columns whose cells are spelled, in which decimals, dates and times are text. */
    public StructColumn<T> columns() {
        return columns;
    }

    /** One cell of those columns. */
    public static String toJson(TableColumn column, Object cell) {
        return JsonPrinter.print(column, cell, new StringBuilder(256)).toString();
    }

    /** A missing key is a null. An unknown one is refused, since its value would be lost. */
    public T fromJson(String line) {
        try {
            return columns.recordOf(
                    cells(columns, JsonParser.object().withLazyNumbers().from(line)));
        } catch (JsonParserException e) {
            throw new IllegalArgumentException("It is not one object of JSON: " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw new IllegalArgumentException("Its JSON is nested too deeply");
        }
    }

    public static boolean isDecimal(ValueColumn column) {
        return column.declared() instanceof LogicalType.Decimal
                || column.declared() == Scalar.BIG_DECIMAL
                || column.declared() == Scalar.BIG_INTEGER;
    }

    private static @Nullable Object[] cells(StructColumn<?> struct, Map<?, ?> members) {
        @Nullable Object[] cells = new Object[struct.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cell(struct.member(i), members.remove(struct.name(i)));
        }
        if (!members.isEmpty()) {
            throw new IllegalArgumentException("The keys " + members.keySet()
                    + (struct.path().isEmpty() ? "" : " in " + struct.path()) + " are not among the components "
                    + IntStream.range(0, cells.length).mapToObj(struct::name).toList());
        }
        return cells;
    }

    private static @Nullable Object cell(TableColumn column, @Nullable Object json) {
        if (json == null) {
            return null;
        } else if (column instanceof StructColumn<?> struct) {
            return cells(struct, as(Map.class, "an object", column, json));
        } else if (column instanceof ArrayColumn array) {
            List<@Nullable Object> cells = new ArrayList<>();
            for (Object each : as(List.class, "an array", column, json)) {
                cells.add(cell(array.element(), each));
            }
            return cells;
        }
        ValueColumn value = (ValueColumn) column;
        return switch (value.type()) {
            case BOOLEAN -> as(Boolean.class, "true or false", column, json);
            case BYTES -> bytes(column, as(String.class, "text", column, json));
            case FLOAT, DOUBLE -> floating(value, json);
            case TEXT ->
                isDecimal(value) && json instanceof Number
                        ? json.toString()
                        : as(String.class, isDecimal(value) ? "a number" : "text", column, json);
            default -> whole(column, as(Number.class, "a number", column, json).toString());
        };
    }

    private static BigDecimal whole(TableColumn column, String number) {
        try {
            return new BigDecimal(number);
        } catch (NumberFormatException e) {
            throw mismatch(column, "a whole number", number);
        }
    }

    private static Object floating(ValueColumn column, Object json) {
        String text = json.toString();
        if (NOT_FINITE.contains(text) || json instanceof Number) {
            Number number =
                    column.type() == SqlType.FLOAT ? (Number) Float.valueOf(text) : (Number) Double.valueOf(text);
            if (json instanceof String || Double.isFinite(number.doubleValue())) {
                return number;
            }
        }
        throw mismatch(column, "a number that a " + column.type().sql() + " holds", json);
    }

    private static byte[] bytes(TableColumn column, String text) {
        try {
            return Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw mismatch(column, "Base64", text);
        }
    }

    private static <V> V as(Class<V> type, String wanted, TableColumn column, Object json) {
        if (!type.isInstance(json)) {
            throw mismatch(column, wanted, json);
        }
        return type.cast(json);
    }

    private static IllegalArgumentException mismatch(TableColumn column, String wanted, Object json) {
        String shown = json instanceof Number ? json.toString() : JsonWriter.string(json);
        return new IllegalArgumentException(
                "The value of " + column.path() + " must be " + wanted + ", not " + "%.80s".formatted(shown));
    }
}
