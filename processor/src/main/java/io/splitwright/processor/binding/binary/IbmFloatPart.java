package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Names;
import io.splitwright.runtime.format.schema.Scalar;

/** A number in IBM's hexadecimal floating point. */
record IbmFloatPart(Spot spot, Scalar scalar, long size) implements Part {
    private static final ClassName FIELD = Names.runtime("format.binding.binary", "IbmFloat");

    @Override
    public CodeBlock read(Scope scope) {
        return CodeBlock.of("$L.read$L(in)", field(scope), scalar.methodSuffix());
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return scope.writeBy(field(scope), spot, value);
    }

    private CodeBlock field(Scope scope) {
        return scope.members()
                .constant(
                        FIELD,
                        spot.name() + "Field",
                        CodeBlock.of("new $T($L, $L)", FIELD, Code.string(spot.path()), size));
    }
}
