package io.splitwright.processor.emit;

import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a record or a job generates, if its report is clean.
 *
 * @param suffixes the endings of the generated names, known before there is any code
 */
public record Generation(List<String> suffixes, Supplier<List<TypeSpec.Builder>> classes) {
    public static final Generation NOTHING = new Generation(List.of(), List::of);

    public Generation and(Generation other) {
        return new Generation(
                Stream.concat(suffixes.stream(), other.suffixes.stream()).toList(),
                () -> Stream.concat(classes.get().stream(), other.classes.get().stream())
                        .toList());
    }
}
