package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.model.Component;
import java.util.Optional;

/**
 * A field, a group of fields or a repetition, and the code for it. That code has a cursor named {@code in} or {@code
 * out} in scope, or a {@code ruler}; on writing, the record around the part is named {@code record}.
 */
public interface Part {
    /** Its characters or bytes, without those whose number another field gives. */
    long size();

    /** The expression that takes it from {@code in}. */
    CodeBlock read(Scope scope);

    /** The statements that put {@code value}, an expression that they may repeat. */
    CodeBlock write(CodeBlock value, Scope scope);

    /** The statement that takes it from {@code in} straight to the slot of a projection, where that spares an object. */
    default Optional<CodeBlock> project(Projections projections, Component component, Scope scope) {
        return Optional.empty();
    }

    /** The length that it takes from fields outside it, if any. */
    default Optional<Length> length() {
        return Optional.empty();
    }

    default boolean isFixed() {
        return true;
    }

    /** The statements that pass the ruler over a part that is not fixed. */
    default CodeBlock measure(Scope scope) {
        return CodeBlock.of("ruler.skip($L);\n", size());
    }

    /** The expression that checks it while its record is measured, as a sign that the record starts here. */
    default Optional<CodeBlock> probe(Scope scope) {
        return Optional.empty();
    }

    /** The statements that add a fixed part to the {@code map} of the record's text. */
    default CodeBlock map(Scope scope) {
        return CodeBlock.of("map.skip($L);\n", size());
    }

    /** Whether it holds text other than strings. */
    default boolean hasSpelledValue() {
        return false;
    }

    /** Whether text of nothing but blanks is a value of it. */
    default boolean mayBeBlank() {
        return false;
    }
}
