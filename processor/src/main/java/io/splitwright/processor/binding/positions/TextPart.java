package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Names;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.Optional;

/** A field of padded text. */
public record TextPart(Spot spot, TextValue value, long size, CodeBlock column) implements Part {
    @Override
    public boolean mayBeBlank() {
        return value.mayBeAbsent() || spot.isOneOf(Scalar.STRING) || (spot.isOneOf(Scalar.CHAR) && size == 1);
    }

    /** The expression that takes its {@code TextField} from {@code in}. */
    private CodeBlock next(Scope scope) {
        return CodeBlock.of("in.next($L)", scope.column(spot.name(), column));
    }

    @Override
    public CodeBlock read(Scope scope) {
        CodeBlock next = next(scope);
        if (!value.mayBeAbsent()) {
            return value.parse(next, scope.members());
        }
        MethodSpec.Builder method = scope.method("read", spot.name() + (spot.isElement() ? "Element" : ""))
                .returns(spot.type().name())
                .addParameter(scope.cursor(), "in")
                .addStatement("$T text = $L", Names.runtime("format.text", "TextField"), next)
                .addStatement("return $L", value.parse(CodeBlock.of("text"), scope.members()));
        return scope.call(method, CodeBlock.of("in"));
    }

    @Override
    public Optional<CodeBlock> project(Projections projections, Component component, Scope scope) {
        return projections.putField(component, value, next(scope));
    }

    @Override
    public CodeBlock write(CodeBlock of, Scope scope) {
        return value
                .print(CodeBlock.of("out.begin($L)", scope.column(spot.name(), column)), of, scope.members())
                .toBuilder()
                .addStatement("out.end()")
                .build();
    }

    @Override
    public CodeBlock map(Scope scope) {
        CodeBlock converted = value.converter(scope.members())
                .map(converter -> CodeBlock.of(".convertedBy($L)", converter))
                .orElse(CodeBlock.of(""));
        return CodeBlock.of(
                "map.field($L, $L$L);\n", scope.column(spot.name(), column), value.type(scope.members()), converted);
    }

    @Override
    public boolean hasSpelledValue() {
        return !value.isText();
    }
}
