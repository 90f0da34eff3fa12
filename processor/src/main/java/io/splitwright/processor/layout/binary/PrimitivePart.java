package io.splitwright.processor.layout.binary;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.layout.positional.Part;
import io.splitwright.processor.layout.positional.Scope;
import io.splitwright.processor.layout.positional.Spot;
import io.splitwright.processor.model.Scalar;

/** A value at the size that Java gives it. */
record PrimitivePart(Spot spot, Scalar scalar, long size) implements Part {
    @Override
    public CodeBlock read(Scope scope) {
        return CodeBlock.of(
                "in.read$L($L)", BinaryParts.suffix(scalar), scalar == Scalar.BOOLEAN ? Code.string(spot.path()) : "");
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return CodeBlock.of(
                "out.write$L($L);\n",
                BinaryParts.suffix(scalar),
                scope.required(spot.path(), spot.type().name(), value));
    }
}
