package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.Optional;

/** A number that is unsigned, packed, scaled or of an unusual width. */
record NumberPart(Spot spot, Scalar scalar, long size, boolean packed, String signCall, int decimals) implements Part {
    static final String WITHOUT_SIGN = ".withoutSign()";
    private static final ClassName FIELD = Names.runtime("format.binding.binary", "NumberField");

    @Override
    public CodeBlock read(Scope scope) {
        CodeBlock value = CodeBlock.of("$L.read$L(in)", field(scope), scalar.methodSuffix());
        if (isOptional()) {
            return CodeBlock.of(
                    "$1L.skipIfAbsent(in) ? $2T.empty() : $2T.of($3L)", field(scope), Optional.class, value);
        }
        return isNullable() ? CodeBlock.of("$L.skipIfAbsent(in) ? null : $L", field(scope), value) : value;
    }

    @Override
    public Optional<CodeBlock> project(Projections projections, Component component, Scope scope) {
        return scalar == Scalar.BIG_DECIMAL && !isOptional() && !isNullable()
                ? Optional.of(CodeBlock.of("$L.projectDecimal(in, $L);\n", field(scope), projections.slot(component)))
                : Optional.empty();
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        CodeBlock required = scope.required(spot.path(), spot.type().name(), value);
        if (!isOptional() && !isNullable()) {
            return writePresent(required, scope);
        }
        return CodeBlock.builder()
                .beginControlFlow(
                        isOptional() ? "if ($L.isPresent())" : "if ($L != null)", isOptional() ? required : value)
                .add(writePresent(isOptional() ? CodeBlock.of("$L.get()", value) : value, scope))
                .add(
                        signCall.equals(WITHOUT_SIGN)
                                ? CodeBlock.of("$L.checkPresent(out);\n", field(scope))
                                : CodeBlock.of(""))
                .nextControlFlow("else")
                .addStatement("$L.writeAbsent(out)", field(scope))
                .endControlFlow()
                .build();
    }

    private CodeBlock writePresent(CodeBlock value, Scope scope) {
        return CodeBlock.of("$L.write$L($L, out);\n", field(scope), scalar == Scalar.DOUBLE ? "Double" : "", value);
    }

    private boolean isOptional() {
        return spot.type() instanceof FieldType.OptionalOf;
    }

    private boolean isNullable() {
        return packed && spot.isNullable();
    }

    private CodeBlock field(Scope scope) {
        CodeBlock field = CodeBlock.of(
                "$T.$L($L, $L)$L$L",
                FIELD,
                packed ? "packed" : "binary",
                Code.string(spot.path()),
                size,
                signCall,
                decimals != 0 ? ".impliedDecimals(" + decimals + ")" : "");
        return scope.members().constant(FIELD, spot.name() + "Field", field);
    }
}
