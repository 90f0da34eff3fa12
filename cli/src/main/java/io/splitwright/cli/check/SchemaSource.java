package io.splitwright.cli.check;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stands in for the source of a compiled record: its components and those of its parts, without their annotations. */
final class SchemaSource {
    private SchemaSource() {}

    static String of(RecordSchema<?> schema) {
        Set<Class<?>> records = new LinkedHashSet<>();
        collect(schema, records);
        return records.stream()
                .filter(Class::isRecord)
                .map(record -> Stream.of(record.getRecordComponents())
                        .map(SchemaSource::declaration)
                        .collect(Collectors.joining(", ", "record " + record.getSimpleName() + "(", ") {}\n")))
                .collect(Collectors.joining());
    }

    private static String declaration(RecordComponent component) {
        return component.getGenericType().getTypeName().replaceAll("[^<>, ]*[.$]", "") + " " + component.getName();
    }

    private static void collect(LogicalType type, Set<Class<?>> records) {
        if (type instanceof RecordSchema<?> schema && records.add(schema.type())) {
            schema.fields().forEach(field -> collect(field.type(), records));
        } else if (type instanceof LogicalType.OptionalOf optional) {
            collect(optional.element(), records);
        } else if (type instanceof LogicalType.ListOf list) {
            collect(list.element(), records);
        } else if (type instanceof LogicalType.ArrayOf array) {
            collect(array.element(), records);
        }
    }
}
