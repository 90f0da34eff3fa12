package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.model.Component;

/** What gives a length or a tag in a nested record. The generated class keeps it in the field {@code keeper}. */
record KeptPart(Component component, Part field, String keeper) implements Part {
    @Override
    public long size() {
        return field.size();
    }

    @Override
    public CodeBlock read(Scope scope) {
        TypeName type = component.type().name();
        MethodSpec.Builder method = scope.method("keep", component.name())
                .returns(type)
                .addParameter(scope.cursor(), "in")
                .addStatement("$T value = $L", type, field.read(scope))
                .addStatement("$L = value", scope.keeper(component.type().name(), keeper))
                .addStatement("return value");
        return scope.call(method, CodeBlock.of("in"));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return CodeBlock.of(
                "$L$L = $L;\n",
                field.write(value, scope),
                scope.keeper(component.type().name(), keeper),
                value);
    }

    @Override
    public boolean mayBeBlank() {
        return field.mayBeBlank();
    }

    @Override
    public CodeBlock map(Scope scope) {
        return field.map(scope);
    }

    @Override
    public boolean hasSpelledValue() {
        return field.hasSpelledValue();
    }
}
