package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.function.Function;

/** The code that goes by the tag of a {@code @TagFrom}. */
public final class TagSwitch {
    private static final ClassName CHOICE = Names.runtime("format.binding.variants", "TagChoice");

    private TagSwitch() {}

    /** The constant that turns a value of {@code source} into the index of its tags. */
    public static CodeBlock constant(
            String name, String path, Component source, List<List<String>> tags, Members members) {
        List<CodeBlock> calls = tags.stream()
                .map(own ->
                        CodeBlock.of("when($L)", own.stream().map(Code::string).collect(CodeBlock.joining(", "))))
                .toList();
        return members.constant(
                CHOICE,
                name + "Choice",
                Code.chain(
                        CodeBlock.of("$T.of($L, $L)", CHOICE, Code.string(path), Code.string(source.name())), calls));
    }

    /** A switch on such an index. */
    public static <O> CodeBlock of(CodeBlock index, List<O> options, Function<O, CodeBlock> body) {
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("switch ($L)", index);
        for (int i = 0; i < options.size(); i++) {
            code.beginControlFlow(i == options.size() - 1 ? "default ->" : "case " + i + " ->")
                    .add(body.apply(options.get(i)))
                    .endControlFlow();
        }
        return code.endControlFlow().build();
    }
}
