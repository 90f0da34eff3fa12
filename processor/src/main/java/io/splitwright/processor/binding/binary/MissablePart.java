package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.FieldType;
import java.util.Optional;

/**
 * A field that a short payload may lack, and that padding must not stand in for.
 *
 * @param wraps whether the component is an {@code Optional} of what {@code field} reads
 */
record MissablePart(Spot spot, Part field, boolean wraps) implements Part {
    @Override
    public long size() {
        return field.size();
    }

    @Override
    public CodeBlock read(Scope scope) {
        boolean isOptional = spot.type() instanceof FieldType.OptionalOf;
        CodeBlock missing = CodeBlock.of("in.skipIfMissing($L, $L, $L)", Code.string(spot.path()), size(), isOptional);
        CodeBlock value = wraps ? CodeBlock.of("$T.of($L)", Optional.class, field.read(scope)) : field.read(scope);
        MethodSpec.Builder method =
                scope.method("take", spot.name()).returns(spot.type().name()).addParameter(scope.cursor(), "in");
        if (isOptional) {
            method.addStatement("return $L ? $T.empty() : $L", missing, Optional.class, value);
        } else {
            method.addStatement(missing).addStatement("return $L", value);
        }
        return scope.call(method, CodeBlock.of("in"));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        CodeBlock present = CodeBlock.of(
                "$L.orElse(null)", scope.required(spot.path(), spot.type().name(), value));
        return field.write(wraps ? present : value, scope);
    }

    @Override
    public Optional<CodeBlock> probe(Scope scope) {
        return field.probe(scope);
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
