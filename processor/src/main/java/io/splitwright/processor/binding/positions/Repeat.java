package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.FieldType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Function;

/**
 * A list or an array.
 *
 * @param places how many elements there is always room for, or 0 if the record grows with them
 * @param length how many elements there are, if not {@code places}
 */
record Repeat(Spot spot, TypeName elementType, Part element, int places, Optional<Length> length) implements Part {
    @Override
    public long size() {
        return places * Math.min(element.size(), Integer.MAX_VALUE);
    }

    @Override
    public boolean isFixed() {
        return places > 0 && element.isFixed();
    }

    @Override
    public boolean mayBeBlank() {
        return length.isEmpty() && element.mayBeBlank();
    }

    @Override
    public CodeBlock read(Scope scope) {
        TypeName type = spot.type().name();
        MethodSpec.Builder method = scope.method("read", spot.name())
                .returns(type)
                .addParameter(scope.cursor(), "in")
                .addParameter(int.class, "count")
                .addStatement(
                        "$T elements = $L",
                        type,
                        isArray() ? newArray(elementType, "") : CodeBlock.of("new $T<>(count)", ArrayList.class))
                .beginControlFlow("for (int i = 0; i < count; i++)")
                .addStatement(isArray() ? "elements[i] = $L" : "elements.add($L)", element.read(scope))
                .endControlFlow()
                .addCode(skipUnused("in"))
                .addStatement(
                        isArray()
                                ? CodeBlock.of("return elements")
                                : CodeBlock.of("return $T.unmodifiableList(elements)", Collections.class));
        return scope.call(method, CodeBlock.of("in, $L", count(Length::onReading)));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        TypeName type = spot.type().name();
        MethodSpec.Builder method = scope.method("put", spot.name())
                .addParameter(type, "elements")
                .addParameter(int.class, "count")
                .addParameter(scope.cursor(), "out")
                .addStatement(
                        "$T.check($L, count, elements.$L)",
                        Length.LENGTHS,
                        Code.string(spot.path()),
                        isArray() ? "length" : "size()")
                .beginControlFlow("for ($T element : elements)", elementType)
                .addCode(element.write(CodeBlock.of("element"), scope))
                .endControlFlow()
                .addCode(skipUnused("out"));
        CodeBlock arguments =
                CodeBlock.of("$L, $L, out", scope.required(spot.path(), type, value), count(Length::onWriting));
        return CodeBlock.of("$L;\n", scope.call(method, arguments));
    }

    @Override
    public CodeBlock measure(Scope scope) {
        CodeBlock count = count(Length::onReading);
        if (element.isFixed()) {
            return CodeBlock.of("ruler.skip($LL * $L);\n", element.size(), count);
        }
        return CodeBlock.builder()
                .beginControlFlow("for (int i = $L; i > 0; i--)", count)
                .add(element.measure(scope))
                .endControlFlow()
                .build();
    }

    @Override
    public CodeBlock map(Scope scope) {
        return CodeBlock.of("map.repeat($L, $L, () -> {\n$>$L$<});\n", places, length.isEmpty(), element.map(scope));
    }

    @Override
    public boolean hasSpelledValue() {
        return element.hasSpelledValue();
    }

    private CodeBlock count(Function<Length, CodeBlock> given) {
        if (length.isEmpty()) {
            return CodeBlock.of("$L", places);
        }
        CodeBlock count = given.apply(length.get());
        return places == 0
                ? count
                : CodeBlock.of("$T.atMost($L, $L, $L)", Length.LENGTHS, Code.string(spot.path()), places, count);
    }

    private CodeBlock skipUnused(String cursor) {
        return places > 0 && length.isPresent()
                ? CodeBlock.of("$L.skip(($L - count) * $L);\n", cursor, places, element.size())
                : CodeBlock.of("");
    }

    private boolean isArray() {
        return spot.type() instanceof FieldType.ArrayOf;
    }

    private static CodeBlock newArray(TypeName elements, String brackets) {
        return elements instanceof ArrayTypeName array
                ? newArray(array.componentType(), brackets + "[]")
                : CodeBlock.of("new $T[count]$L", elements, brackets);
    }
}
