package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.model.Component;

/** An integer that gives a length in a nested record. The generated class keeps it in the field {@code keeper}. */
record KeptPart(Component component, Part number, String keeper) implements Part {
    @Override
    public long size() {
        return number.size();
    }

    @Override
    public CodeBlock read(Scope scope) {
        TypeName type = component.type().name();
        MethodSpec.Builder method = scope.method("keep", component.name())
                .returns(type)
                .addParameter(scope.cursor(), "in")
                .addStatement("$T value = $L", type, number.read(scope))
                .addStatement("$L = value", scope.keeper(keeper))
                .addStatement("return value");
        return scope.call(method, CodeBlock.of("in"));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return CodeBlock.of("$L$L = $L;\n", number.write(value, scope), scope.keeper(keeper), value);
    }

    @Override
    public CodeBlock map(Scope scope) {
        return number.map(scope);
    }

    @Override
    public boolean hasSpelledValue() {
        return number.hasSpelledValue();
    }
}
