package io.splitwright.processor.emit;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Small pieces of generated code. */
public final class Code {
    /** What fits on a line beside the call that it is passed to. Types count at their qualified length. */
    private static final int SHORT_ARGUMENTS = 72;

    private Code() {}

    /** A string literal in plain ASCII, so that a user's text means the same under any source encoding. */
    public static CodeBlock string(String text) {
        return CodeBlock.of(
                "\"$L\"", text.chars().mapToObj(c -> escape((char) c, '"')).collect(joining()));
    }

    public static CodeBlock character(char value) {
        return CodeBlock.of("'$L'", escape(value, '\''));
    }

    private static String escape(char value, char quote) {
        return switch (value) {
            case '\\' -> "\\\\";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                value == quote
                        ? "\\" + quote
                        : value >= ' ' && value <= '~' ? String.valueOf(value) : "\\u%04x".formatted((int) value);
        };
    }

    /** A number of bytes as a {@code long}, written as a person would: {@code 64L * 1024 * 1024}. */
    public static CodeBlock size(long bytes) {
        int power = bytes == 0 ? 0 : Long.numberOfTrailingZeros(bytes) / 10;
        return CodeBlock.of("$L", (bytes >> (10 * power)) + "L" + " * 1024".repeat(power));
    }

    /** The arguments of a call: on one line if they are short, else each on its own. */
    public static CodeBlock arguments(List<CodeBlock> arguments) {
        CodeBlock oneLine = CodeBlock.join(arguments, ", ");
        String unqualified = oneLine.toString().replaceAll("\\b([a-z]\\w*\\.){2,}(?=[A-Z])", "");
        return unqualified.length() <= SHORT_ARGUMENTS && !unqualified.contains("\n")
                ? oneLine
                : CodeBlock.of("\n$L", CodeBlock.join(arguments, ",\n"));
    }

    /** {@code start.a().b()}, with each call on its own line if there are several. */
    public static CodeBlock chain(CodeBlock start, List<CodeBlock> calls) {
        CodeBlock.Builder chain = start.toBuilder();
        calls.forEach(call -> chain.add(calls.size() == 1 ? ".$L" : "$>$>\n.$L$<$<", call));
        return chain.build();
    }

    /** A protected method that overrides one of the runtime's. */
    public static MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PROTECTED);
    }

    public static MethodSpec.Builder publicOverride(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }

    public static MethodSpec.Builder staticMethod(String name, String summary) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", summary)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC);
    }

    /** A class of static members. */
    public static TypeSpec.Builder utilityClass(ClassName name) {
        return finalClass(name)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }

    /** A public constructor without parameters that passes {@code superArguments} on. */
    public static MethodSpec constructor(CodeBlock... superArguments) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
        if (superArguments.length > 0) {
            constructor.addStatement("super($L)", arguments(List.of(superArguments)));
        }
        return constructor.build();
    }

    public static TypeSpec.Builder finalClass(ClassName name) {
        return TypeSpec.classBuilder(name).addModifiers(Modifier.PUBLIC, Modifier.FINAL);
    }

    /** The {@code BadRecordPolicy} for a share that may be skipped, or for none. */
    public static CodeBlock badRecordPolicy(Optional<Double> maxShare) {
        ClassName policy = Names.runtime("format.scan", "BadRecordPolicy");
        return maxShare.map(share -> CodeBlock.of("$T.skip($L)", policy, share))
                .orElseGet(() -> CodeBlock.of("$T.FAIL", policy));
    }
}
