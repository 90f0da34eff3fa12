package io.splitwright.cli.project;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a new job counts by.
 *
 * @param code gives the key of a {@code row}, as text
 * @param groups how many keys the sample has
 */
record Grouping(String name, String code, long groups, boolean isText) {
    /** The component with the fewest values that differ but recur, and text before numbers. Or else the record's type. */
    static <T> Grouping choose(RecordSchema<T> schema, List<?> sample) {
        return schema.fields().stream()
                .flatMap(field -> by(field, sample.stream().map(schema.type()::cast)).stream())
                .filter(each -> sample.size() < 2 || each.groups < sample.size())
                .min(Comparator.comparing((Grouping each) -> each.groups < 2)
                        .thenComparing(each -> !each.isText)
                        .thenComparing(Grouping::groups))
                .orElseGet(() -> new Grouping(
                        "type",
                        "row.getClass().getSimpleName()",
                        distinct(sample.stream(), row -> row.getClass().getSimpleName()),
                        true));
    }

    private static <T> Optional<Grouping> by(RecordSchema.Field<T> field, Stream<T> sample) {
        LogicalType type = field.type() instanceof LogicalType.OptionalOf optional ? optional.element() : field.type();
        boolean isText = type == Scalar.STRING || type instanceof LogicalType.Enumerated;
        if (!(isText || type instanceof LogicalType.Decimal || (type instanceof Scalar && type != Scalar.BYTES))) {
            return Optional.empty();
        }
        String value = "row." + field.name() + "()";
        boolean isString = type == Scalar.STRING && field.presence() != RecordSchema.Presence.NULLABLE;
        String code = field.type() instanceof LogicalType.OptionalOf
                ? value + (isString ? "" : ".map(Object::toString)") + ".orElse(\"\")"
                : isString ? value : "String.valueOf(" + value + ")";
        long groups = distinct(
                sample,
                row -> field.get(row) instanceof Optional<?> optional
                        ? optional.map(Object::toString).orElse("")
                        : String.valueOf(field.get(row)));
        return Optional.of(new Grouping(field.name(), code, groups, isText));
    }

    private static <T> long distinct(Stream<T> sample, Function<T, String> key) {
        return sample.map(key).distinct().count();
    }
}
