package io.splitwright.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Generation;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.emit.ParquetClass;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that a record with {@code @ParquetOutput} fits a table's row. */
public final class ParquetColumns {
    private ParquetColumns() {}

    public static Generation read(
            Declaration record,
            Attributes annotation,
            boolean hasLayout,
            List<PartitionValues> partitions,
            Context context) {
        context.require(
                ParquetClass.FORMAT,
                "io.splitwright:splitwright-runtime-parquet",
                annotation.site(),
                annotation.label());
        if (record.variants().isEmpty()
                && record.components().size() == record.withRole(Role.PARTITION).size()) {
            context.error(annotation.site(), Problem.NO_FIELDS, record.name().simpleName());
        }
        Stream.concat(Stream.of(record), record.variants().stream())
                .flatMap(each -> each.components().stream())
                .forEach(component -> check(component, context));
        partitions.forEach(each -> checkNames(each, record, context));
        ParquetOutput.Compression codec = annotation.constant("compression", ParquetOutput.Compression.class);
        return new Generation(List.of("Parquet"), () -> List.of(emit(record, hasLayout, codec, partitions)));
    }

    private static void check(Component component, Context context) {
        component
                .type()
                .withParts()
                .flatMap(part -> whyNoColumn(part).stream())
                .findFirst()
                .ifPresent(why -> context.error(component.site(), Problem.NOT_A_COLUMN, component.name(), why));
    }

    private static Optional<String> whyNoColumn(FieldType type) {
        if (type instanceof FieldType.Recursive within) {
            return Optional.of("it holds a " + within.name().simpleName() + " within another");
        } else if (type instanceof FieldType.Streamed) {
            return Optional.of("a FileContent only refers to a file, where a byte[] holds it");
        }
        return type instanceof FieldType.OptionalOf optional && optional.element() instanceof FieldType.OptionalOf
                ? Optional.of("it holds an Optional within an Optional, and a table has one kind of null")
                : Optional.empty();
    }

    /** A reader would show the folder's value in place of the column's. */
    private static void checkNames(PartitionValues partitions, Declaration record, Context context) {
        for (Component column : record.components()) {
            if (column.role() != Role.PARTITION
                    && partitions.values().stream().anyMatch(each -> each.name().equalsIgnoreCase(column.name()))) {
                context.error(column.site(), Problem.NOT_A_COLUMN, column.name(), "a @Partition has that name");
            }
        }
    }

    private static TypeSpec.Builder emit(
            Declaration record, boolean hasLayout, ParquetOutput.Compression codec, List<PartitionValues> partitions) {
        Members members = new Members();
        List<TypeSpec> choices =
                partitions.stream().map(each -> each.emit(members)).toList();
        List<CodeBlock> calls = new ArrayList<>();
        if (codec != ParquetOutput.Compression.SNAPPY) {
            calls.add(CodeBlock.of("compressed($S)", codec.name().toLowerCase(Locale.ROOT)));
        }
        for (PartitionValues each : partitions) {
            calls.add(CodeBlock.of(
                    "partitioned($T.class, $L::new, $L)",
                    each.record().name(),
                    Coders.partitionsOf(each.record()),
                    each.values().stream()
                            .map(value -> Code.string(value.component().name()))
                            .collect(CodeBlock.joining(", "))));
        }
        return ParquetClass.emit(record, hasLayout, members, calls).addTypes(choices);
    }
}
