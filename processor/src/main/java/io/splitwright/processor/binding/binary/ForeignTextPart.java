package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.AsText;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Values;
import io.splitwright.runtime.format.schema.Scalar;
import java.nio.charset.Charset;

/** A string with a charset of its own. */
record ForeignTextPart(Spot spot, long size, Charset charset) implements Part {
    private static final ClassName FIELD = Names.runtime("format.binding.binary", "ForeignText");

    static Part read(Spot spot) {
        Attributes text = spot.take(AsText.class).orElseThrow();
        if (!spot.isOneOf(Scalar.STRING)) {
            spot.context().error(text.site("charset"), Problem.BAD_ATTRIBUTE, "charset", "it is for a String");
        }
        return new ForeignTextPart(
                spot, spot.width(Integer.MAX_VALUE), Values.charset(text, "charset", spot.context()));
    }

    @Override
    public CodeBlock read(Scope scope) {
        return CodeBlock.of("$L.read(in)", field(scope));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return scope.writeBy(field(scope), spot, value);
    }

    private CodeBlock field(Scope scope) {
        return scope.members()
                .constant(
                        FIELD,
                        spot.name() + "Text",
                        CodeBlock.of(
                                "new $T($L, $L, $L)",
                                FIELD,
                                Code.string(spot.path()),
                                size,
                                Code.string(charset.name())));
    }
}
