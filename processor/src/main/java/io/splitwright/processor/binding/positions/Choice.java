package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.splitwright.processor.emit.TagSwitch;
import io.splitwright.processor.model.Component;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * A component of a sealed type, whose record an earlier component chooses.
 *
 * @param source that component
 * @param keeper the field that keeps it, if it lies in a record around this one
 * @param isPadded whether each record takes the room of the largest
 */
public record Choice(
        Spot spot, Component source, Optional<String> keeper, List<Option> options, boolean isPadded, boolean isBinary)
        implements Part {

    /** One of the records. It has no tags if it stands for all others. */
    public record Option(List<String> tags, FieldGroup fields) {}

    @Override
    public long size() {
        LongStream sizes = options.stream().mapToLong(option -> option.fields.size());
        return (isPadded ? sizes.max() : sizes.min()).orElse(0);
    }

    @Override
    public boolean isFixed() {
        return isPadded;
    }

    @Override
    public Optional<Length> length() {
        return Optional.of(new Length(
                spot.path(),
                keeper.isPresent() ? List.of() : List.of(source.name()),
                keeper.stream().toList(),
                "",
                List.of(),
                0));
    }

    @Override
    public CodeBlock read(Scope scope) {
        MethodSpec.Builder method = scope.method("read", spot.name())
                .returns(spot.type().name())
                .addParameter(scope.cursor(), "in")
                .addParameter(int.class, "choice")
                .addStatement("$T value", spot.type().name())
                .addCode(cases(option -> CodeBlock.of(
                        "value = $L;\n$L",
                        option.fields.read(scope),
                        rest(option, isBinary ? "in.skip" : "in.skipBlanks"))))
                .addStatement("return value");
        return scope.call(method, CodeBlock.of("in, $L.choose($L)", constant(scope), tagOnReading()));
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        MethodSpec.Builder method = scope.method("put", spot.name())
                .addParameter(spot.type().name(), "value")
                .addParameter(int.class, "choice")
                .addParameter(scope.cursor(), "out")
                .addCode(cases(option -> CodeBlock.of(
                        "$L$L",
                        option.fields.write(
                                CodeBlock.of("$L.require($T.class, value)", constant(scope), option.fields.type()),
                                scope),
                        rest(option, "out.skip"))));
        return CodeBlock.of(
                "$L;\n",
                scope.call(
                        method,
                        CodeBlock.of(
                                "$L, $L.choose($L), out",
                                scope.required(spot.path(), spot.type().name(), value),
                                constant(scope),
                                keeper.map(name -> CodeBlock.of("$L", name)).orElse(source.on("record")))));
    }

    @Override
    public CodeBlock measure(Scope scope) {
        MethodSpec.Builder method = scope.method("measure", spot.name())
                .addParameter(FieldGroup.RULER, "ruler")
                .addParameter(int.class, "choice")
                .addException(IOException.class)
                .addCode(cases(option -> option.fields.measure(scope)));
        return CodeBlock.of(
                "$L;\n", scope.call(method, CodeBlock.of("ruler, $L.choose($L)", constant(scope), tagOnReading())));
    }

    private String tagOnReading() {
        return keeper.orElse(FieldGroup.local(source.name()));
    }

    private CodeBlock cases(Function<Option, CodeBlock> body) {
        return TagSwitch.of(CodeBlock.of("choice"), options, body);
    }

    private CodeBlock rest(Option option, String skip) {
        long unused = size() - option.fields.size();
        return isPadded && unused > 0 ? CodeBlock.of("$L($L);\n", skip, unused) : CodeBlock.of("");
    }

    private CodeBlock constant(Scope scope) {
        return TagSwitch.constant(
                spot.name(),
                spot.path(),
                source,
                options.stream().map(Option::tags).toList(),
                scope.members());
    }
}
