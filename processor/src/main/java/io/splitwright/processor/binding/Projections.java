package io.splitwright.processor.binding;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Emits the method of a decoder that gives an engine the components that it asks for, without their record. */
public final class Projections {
    public static final ClassName PROJECTION = Names.runtime("format.scan", "Projection");

    /** The types that a slot has a method for. */
    private static final Map<TypeName, String> NARROW =
            Map.of(TypeName.BOOLEAN, "Boolean", TypeName.INT, "Int", TypeName.LONG, "Long", TypeName.DOUBLE, "Double");

    private final Declaration record;

    public Projections(Declaration record) {
        this.record = record;
    }

    /** The test of whether a component is asked for. */
    public CodeBlock wants(Component component) {
        return CodeBlock.of("out.wants($L)", record.components().indexOf(component));
    }

    /** The statement that puts a value. */
    public CodeBlock put(Component component, CodeBlock value) {
        TypeName type = component.type().name();
        boolean isBare = component.type() instanceof FieldType.Plain;
        String kind = isBare ? NARROW.getOrDefault(type, "") : "";
        return CodeBlock.of("$L.put$L($L);\n", slot(component), kind, value);
    }

    /** The statement that puts a value straight from its {@code TextField}, where that spares an object. */
    public Optional<CodeBlock> putField(Component component, TextValue value, CodeBlock field) {
        int index = record.components().indexOf(component);
        if (!value.mayBeAbsent()) {
            return Optional.of(CodeBlock.of("out.at($L).putText($L);\n", index, field))
                    .filter(unused -> value.isString());
        }
        return value.narrowKind().map(kind -> CodeBlock.of("out.putOptional$L($L, $L);\n", kind, index, field));
    }

    public CodeBlock ifWanted(Component component, CodeBlock put) {
        return CodeBlock.builder()
                .beginControlFlow("if ($L)", wants(component))
                .add(put)
                .endControlFlow()
                .build();
    }

    /** The statements for all components, each of which {@code put} gives. */
    public CodeBlock each(Function<Component, CodeBlock> put) {
        // The search for a parent within the content starts the record again, so nothing may be put before it.
        return record.components().stream()
                .sorted(Comparator.comparing(component -> component.role() != Role.CONTENT))
                .map(component -> ifWanted(component, put.apply(component)))
                .collect(CodeBlock.joining(""));
    }

    /** The statement that puts a record which {@code binding} decodes. */
    public CodeBlock putRecord(Component component) {
        return CodeBlock.of(
                "out.putRecord($L, binding, in);\n", record.components().indexOf(component));
    }

    /** The expression of a component's slot. */
    public CodeBlock slot(Component component) {
        return CodeBlock.of("out.at($L)", record.components().indexOf(component));
    }

    /** Completes the method. */
    public MethodSpec method(MethodSpec.Builder begun, CodeBlock body) {
        return begun.returns(boolean.class)
                .addParameter(PROJECTION, "out")
                .addCode(body)
                .addStatement("return true")
                .build();
    }
}
