package io.splitwright.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.annotations.Partition;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.text.ColumnNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The {@code @Partition} components of one record, which any layout may have. */
public record PartitionValues(Declaration record, List<Value> values) {
    /** A component, and the name of its folder. */
    public record Value(Component component, String name, TextValue text) {}

    /** Those of the record, or of each of its record types, that has any. */
    public static List<PartitionValues> read(Declaration declared, Context context) {
        declared.find(Role.CONTENT).stream()
                .flatMap(content -> content.type().withParts())
                .flatMap(part -> part instanceof FieldType.Nested inner ? inner.components().stream() : Stream.empty())
                .filter(each -> each.role() == Role.PARTITION)
                .findFirst()
                .ifPresent(inner -> context.error(
                        declared.find(Role.CONTENT).orElseThrow().site(),
                        Problem.MISPLACED_ANNOTATION,
                        "@Partition",
                        inner.name(),
                        "the outer record chooses the folder"));
        return Stream.concat(Stream.of(declared), declared.variants().stream())
                .map(record -> new PartitionValues(record, values(record, context)))
                .filter(each -> !each.values.isEmpty())
                .toList();
    }

    private static List<Value> values(Declaration record, Context context) {
        List<Value> values = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        for (Component component : record.withRole(Role.PARTITION)) {
            Attributes annotation = component.annotation(Partition.class).orElseThrow();
            String name = annotation.string("value").isEmpty() ? component.name() : annotation.string("value");
            if (name.isBlank() || name.startsWith(".") || !keys.add(ColumnNames.key(name))) {
                context.error(
                        annotation.site(),
                        Problem.BAD_ATTRIBUTE,
                        "The partition's name",
                        "it is blank, starts with a dot, or is that of another");
            }
            values.add(new Value(component, name, TextValue.read(component, context)));
        }
        return values;
    }

    /** The class that the record's decoder and encoder name. */
    TypeSpec emit(Members outer) {
        Members members = outer.nested();
        TypeSpec.Builder type = TypeSpec.classBuilder(Coders.partitionsOf(record))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(Names.runtime("format.partition", "Partitions"), record.name()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Coders.SETTINGS, "settings")
                        .addStatement(
                                "super(settings, $L)",
                                values.stream()
                                        .map(each -> Code.string(each.name))
                                        .collect(CodeBlock.joining(", ")))
                        .build());
        MethodSpec.Builder print = Code.override("print").addParameter(record.name(), "record");
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            print.addCode(value.text.print(CodeBlock.of("next()"), value.component.on("record"), members));
            type.addMethod(MethodSpec.methodBuilder(value.component.name() + "Value")
                    .returns(value.component.type().name())
                    .addParameter(Names.runtime("format.store", "Piece"), "piece")
                    .addStatement(
                            "$T field = field(piece, $L, $L)",
                            Names.runtime("format.text", "TextField"),
                            i,
                            value.text.mayBeAbsent())
                    .addStatement("return $L", value.text.parse(CodeBlock.of("field"), members))
                    .build());
        }
        return members.addTo(type.addMethod(print.build()).addMethods(forEngines()))
                .build();
    }

    private List<MethodSpec> forEngines() {
        MethodSpec.Builder value = Code.publicOverride("value")
                .returns(Object.class)
                .addParameter(Names.runtime("format.store", "Piece"), "piece")
                .addParameter(int.class, "index");
        for (int i = 0; i < values.size() - 1; i++) {
            value.beginControlFlow("if (index == $L)", i)
                    .addStatement(
                            "return $LValue(piece)", values.get(i).component.name())
                    .endControlFlow();
        }
        value.addStatement(
                "return $LValue(piece)", values.get(values.size() - 1).component.name());
        CodeBlock names =
                values.stream().map(each -> Code.string(each.component.name())).collect(CodeBlock.joining(", "));
        return List.of(
                value.build(),
                Code.publicOverride("components")
                        .returns(ParameterizedTypeName.get(List.class, String.class))
                        .addStatement("return $T.of($L)", List.class, names)
                        .build());
    }
}
