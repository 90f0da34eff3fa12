package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.binding.positions.Length;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.emit.Code;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A run of bytes without padding: a {@code byte[]}, or a {@code String} whose size another field gives. */
record RunPart(Spot spot, long size, Optional<Length> length) implements Part {
    @Override
    public boolean isFixed() {
        return length.isEmpty();
    }

    @Override
    public CodeBlock read(Scope scope) {
        return spot.isOneOf(Scalar.BYTES)
                ? CodeBlock.of("in.readBytes($L)", count(Length::onReading))
                : CodeBlock.of("in.readString($L, $L)", Code.string(spot.path()), count(Length::onReading));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        List<CodeBlock> arguments = List.of(
                Code.string(spot.path()),
                count(Length::onWriting),
                scope.required(spot.path(), spot.type().name(), value));
        return CodeBlock.builder()
                .addStatement(
                        "out.write$L($L)", spot.isOneOf(Scalar.BYTES) ? "Bytes" : "String", Code.arguments(arguments))
                .build();
    }

    @Override
    public CodeBlock measure(Scope scope) {
        return CodeBlock.of("ruler.skip($L);\n", count(Length::onReading));
    }

    private CodeBlock count(Function<Length, CodeBlock> given) {
        return length.map(given).orElse(CodeBlock.of("$L", size));
    }
}
