package io.splitwright.runtime.format.table;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.table.TableColumn.Absence;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Picks the column of each component of a record. */
public final class TableColumns {
    /** What an engine knows about content. */
    public interface Contents {
        Contents NONE = new Contents() {};

        /** Turns a {@code FileContent} into the bytes of its column and back. None if the engine cannot hold one. */
        default Optional<ContentCodec<FileContent>> streamed() {
            return Optional.empty();
        }

        /** Whether those bytes only refer to the file. The column is then a struct, so that nobody takes them for its content. */
        default boolean streamsByReference() {
            return false;
        }

        /** The bytes that a codec has just decoded to this very value, if they are known. */
        default byte @Nullable [] decodedTo(Object value) {
            return null;
        }
    }

    /** Whether a {@code BigDecimal} with a converter is a decimal, and not its converter's text. */
    public static final Setting<Boolean> CONVERTED_AS_DECIMAL =
            Setting.ofBoolean("splitwright.column.converted.decimals");

    private final ColumnChoices choices;
    private final Settings settings;
    private final Contents contents;
    private final Set<String> unusedChoices;

    private TableColumns(ColumnChoices choices, Settings settings, Contents contents) {
        this.choices = choices;
        this.settings = settings;
        this.contents = contents;
        this.unusedChoices = new TreeSet<>(choices.byPath().keySet());
    }

    /** The columns of a record, for one thread. Its codecs and converters are made with {@code settings}. */
    public static <T> StructColumn<T> of(
            RecordSchema<T> schema, ColumnChoices choices, Settings settings, Contents contents) {
        TableColumns columns = new TableColumns(choices, settings, contents);
        StructColumn<T> root = columns.struct(schema, "", Absence.IMPOSSIBLE);
        if (!columns.unusedChoices.isEmpty()) {
            throw new IllegalArgumentException("A type was chosen for " + columns.unusedChoices + ", but "
                    + schema.type().getSimpleName() + " has no decimal, date or time component of that name");
        }
        return root;
    }

    private <T> StructColumn<T> struct(RecordSchema<T> schema, String path, Absence absence) {
        List<TableColumn> members = new ArrayList<>();
        for (RecordSchema.Field<T> field : schema.fields()) {
            members.add(column(
                    field.type(),
                    path.isEmpty() ? field.name() : path + "." + field.name(),
                    field.presence() == RecordSchema.Presence.PRIMITIVE ? Absence.IMPOSSIBLE : Absence.NULL));
        }
        return new StructColumn<>(path, absence, schema, members);
    }

    private TableColumn column(LogicalType type, String path, Absence absence) {
        if (type instanceof LogicalType.OptionalOf optional) {
            if (absence == Absence.EMPTY_OPTIONAL) {
                throw new IllegalArgumentException("Column " + path
                        + " is an Optional within an Optional, but a table has only one kind of null.");
            }
            return column(optional.element(), path, Absence.EMPTY_OPTIONAL);
        } else if (type instanceof LogicalType.ListOf list) {
            return new ArrayColumn(path, absence, column(list.element(), path, Absence.NULL), null);
        } else if (type instanceof LogicalType.ArrayOf array) {
            Class<?> element = array.type().getComponentType();
            return new ArrayColumn(
                    path,
                    absence,
                    column(array.element(), path, element.isPrimitive() ? Absence.IMPOSSIBLE : Absence.NULL),
                    element);
        } else if (type instanceof RecordSchema<?> record) {
            return struct(record, path, absence);
        } else if (type instanceof LogicalType.Coded content && content.parts().isPresent()) {
            return struct(content.parts().get(), path, absence);
        } else if (type instanceof LogicalType.Streamed) {
            return streamed(type, path, absence);
        } else if (type instanceof LogicalType.Recursive recursive) {
            throw new IllegalArgumentException("Column " + path + " holds a "
                    + recursive.schema().get().type().getSimpleName()
                    + " within another, and a table has no recursive types. Keep these records in an RDD or a job.");
        } else if (type instanceof LogicalType.Converted converted && converted.isDecimal() && wantsDecimal(path)) {
            return column(Scalar.BIG_DECIMAL, path, absence);
        }
        return new ValueColumn(path, absence, type, mapping(type, path));
    }

    private boolean wantsDecimal(String path) {
        ColumnChoices.Choice choice = choices.byPath().get(path);
        unusedChoices.remove(path);
        return choice == null ? CONVERTED_AS_DECIMAL.get(settings, false) : !choice.equals(ColumnChoices.Choice.TEXT);
    }

    private CellMapping mapping(LogicalType type, String path) {
        if (type instanceof Scalar scalar) {
            return chosen(scalar, path, byDefault(scalar));
        } else if (type instanceof LogicalType.Decimal decimal) {
            return chosen(decimal.scalar(), path, declared(decimal));
        } else if (type instanceof LogicalType.Enumerated constants) {
            return TextCells.ofEnum(constants.type());
        } else if (type instanceof LogicalType.Converted text) {
            return converted(text.converter().apply(settings));
        }
        return coded(((LogicalType.Coded) type).codec().apply(settings));
    }

    private TableColumn streamed(LogicalType type, String path, Absence absence) {
        ContentCodec<FileContent> codec = contents.streamed()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "Column " + path
                                        + " is a FileContent, which only refers to a file. Declare the content as a byte[] or a String."));
        if (!contents.streamsByReference()) {
            return new ValueColumn(path, absence, type, coded(codec));
        }
        RecordSchema<FileContent> reference = RecordSchema.of(
                        FileContent.class, values -> (FileContent) Objects.requireNonNull(values[0]))
                .required("reference", new LogicalType.Coded(FileContent.class, unused -> codec), content -> content);
        return struct(reference, path, absence);
    }

    private static CellMapping byDefault(Scalar scalar) {
        return switch (scalar) {
            case BOOLEAN -> CellMapping.same(SqlType.BOOLEAN);
            case BYTES -> CellMapping.same(SqlType.BYTES);
            case LOCAL_DATE -> CellMapping.same(SqlType.DATE);
            case INSTANT -> CellMapping.same(SqlType.INSTANT);
            case LOCAL_DATE_TIME -> CellMapping.same(SqlType.DATE_TIME);
            case DURATION -> CellMapping.same(SqlType.DURATION);
            default -> NumberCells.byDefault(scalar).orElseGet(() -> text(scalar));
        };
    }

    /** SQL has no scale below 0 or above the precision. Digits that no engine holds stay whole as text. */
    private static CellMapping declared(LogicalType.Decimal decimal) {
        int scale = Math.max(0, decimal.scale());
        int precision = Math.max(0, decimal.precision() - decimal.scale()) + scale;
        return precision > NumberCells.MOST_DIGITS
                ? text(decimal.scalar())
                : NumberCells.decimal(decimal.scalar(), precision, scale);
    }

    private CellMapping chosen(Scalar scalar, String path, CellMapping otherwise) {
        ColumnChoices.Choice choice = choices.byPath().get(path);
        if (ColumnChoices.Choice.TEXT.equals(choice) && TextCells.BY_TYPE.containsKey(scalar)) {
            unusedChoices.remove(path);
            return text(scalar);
        } else if (choice != null && (scalar == Scalar.BIG_DECIMAL || scalar == Scalar.BIG_INTEGER)) {
            unusedChoices.remove(path);
            return NumberCells.decimal(scalar, choice.precision(), choice.scale());
        }
        return choices.lacking().contains(otherwise.type()) ? text(scalar) : otherwise;
    }

    private static CellMapping text(Scalar scalar) {
        return Objects.requireNonNull(TextCells.BY_TYPE.get(scalar));
    }

    @SuppressWarnings("unchecked") // The schema pairs a converter with values of its type.
    private static <V> CellMapping converted(FieldConverter<V> converter) {
        return TextCells.of(value -> converter.format((V) value), converter::parse);
    }

    @SuppressWarnings("unchecked") // The schema pairs a codec with values of its type.
    private <V> CellMapping coded(ContentCodec<V> codec) {
        return CellMapping.of(
                SqlType.BYTES,
                value -> {
                    byte[] stored = contents.decodedTo(value);
                    return stored != null ? stored : codec.encode((V) value);
                },
                cell -> codec.decode((byte[]) cell));
    }
}
