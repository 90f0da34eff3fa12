package io.splitwright.processor.binding;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.When;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Emits the method of a decoder that gives an engine the components that it asks for, without their record. */
public final class Projections {
    public static final ClassName PROJECTION = Names.runtime("format.scan", "Projection");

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
        String kind = !isBare
                ? ""
                : type.equals(TypeName.INT)
                        ? "Int"
                        : type.equals(TypeName.LONG) ? "Long" : type.equals(TypeName.DOUBLE) ? "Double" : "";
        return CodeBlock.of("out.at($L).put$L($L);\n", record.components().indexOf(component), kind, value);
    }

    /** The statement that puts a {@code String} from its {@code TextField}. */
    public CodeBlock putText(Component component, CodeBlock field, boolean mayBeAbsent) {
        int index = record.components().indexOf(component);
        return CodeBlock.of(mayBeAbsent ? "out.putOptionalText($L, $L);\n" : "out.at($L).putText($L);\n", index, field);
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
        return record.components().stream()
                .map(component -> ifWanted(component, put.apply(component)))
                .collect(CodeBlock.joining(""));
    }

    /** Completes the method. A record of a sealed interface has none, as it is always built. */
    public List<MethodSpec> method(MethodSpec.Builder begun, CodeBlock body) {
        boolean isVariant = Stream.of(When.class, Otherwise.class)
                .anyMatch(tag -> Attributes.find(record.element(), tag).isPresent());
        return isVariant
                ? List.of()
                : List.of(begun.returns(boolean.class)
                        .addParameter(PROJECTION, "out")
                        .addCode(body)
                        .addStatement("return true")
                        .build());
    }
}
