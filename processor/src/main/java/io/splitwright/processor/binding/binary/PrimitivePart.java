package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.emit.Code;
import io.splitwright.runtime.format.schema.Scalar;

/** A value at the size that Java gives it. */
record PrimitivePart(Spot spot, Scalar scalar, long size) implements Part {
    @Override
    public CodeBlock read(Scope scope) {
        return CodeBlock.of(
                "in.read$L($L)", scalar.methodSuffix(), scalar == Scalar.BOOLEAN ? Code.string(spot.path()) : "");
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return CodeBlock.of(
                "out.write$L($L);\n",
                scalar.methodSuffix(),
                scope.required(spot.path(), spot.type().name(), value));
    }
}
