package io.splitwright.processor.binding.variants;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Precision;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.model.Tagged;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Several record types, each with a binding of its own.
 *
 * @param place the characters or bytes before the tag, or its column
 * @param dialect gives the constant that holds the {@code Dialect}, if the records are rows
 * @param commonSize the size that all have, if they are binary and have one; else 0
 */
public record VariantsBinding(
        List<Variant> variants, int place, Optional<Function<Members, CodeBlock>> dialect, long commonSize)
        implements Binding {
    /**
     * One of them.
     *
     * @param numbers the bytes of its tags that are no text, in hexadecimal
     */
    public record Variant(Tagged tagged, List<String> numbers, boolean tagIsInGap, Binding binding) {}

    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        List<TypeSpec> own = each(coders, Binding::decoder);
        return coders.decoder(
                        runtime(dialect.isPresent() ? "RowVariantsDecoder" : "PlacedVariantsDecoder"),
                        constant(coders),
                        dialect.map(each -> each.apply(coders.members())).orElse(CodeBlock.of("$L", commonSize)),
                        create(own, "context"))
                .addTypes(own);
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        List<TypeSpec> own = each(coders, Binding::encoder);
        List<CodeBlock> arguments = new ArrayList<>(List.of(constant(coders)));
        dialect.ifPresent(each -> arguments.add(each.apply(coders.members())));
        arguments.add(create(own, "settings"));
        return coders.encoder(runtime("VariantsEncoder"), arguments.toArray(CodeBlock[]::new))
                .addTypes(own);
    }

    @Override
    public Optional<Precision> precision(Component component) {
        return variants.get(0).binding.precision(component);
    }

    private List<TypeSpec> each(Coders coders, BiFunction<Binding, Coders, TypeSpec.Builder> half) {
        return variants.stream()
                .map(variant -> half.apply(
                                variant.binding, new Coders(variant.tagged.record(), coders.members(), coders.shape()))
                        .build())
                .toList();
    }

    private static CodeBlock create(List<TypeSpec> types, String argument) {
        return CodeBlock.of(
                "$T.of($>$>$L$<$<)",
                List.class,
                Code.arguments(types.stream()
                        .map(type -> CodeBlock.of("new $N($L)", type, argument))
                        .toList()));
    }

    private CodeBlock constant(Coders coders) {
        ClassName sealed = coders.record().name();
        return coders.members()
                .constant(
                        ParameterizedTypeName.get(runtime("Variants"), sealed),
                        "variants",
                        Code.chain(
                                CodeBlock.of("$T.<$T>taggedAt($L)", runtime("Variants"), sealed, place),
                                variants.stream().map(VariantsBinding::declare).toList()));
    }

    private static CodeBlock declare(Variant variant) {
        Declaration record = variant.tagged.record();
        CodeBlock.Builder code = CodeBlock.builder().add("add($T.class", record.name());
        variant.tagged.texts().forEach(text -> code.add(", $L", Code.string(text)));
        code.add(")");
        if (!variant.numbers.isEmpty()) {
            code.add(".orBytes($L)", variant.numbers.stream().map(Code::string).collect(CodeBlock.joining(", ")));
        }
        if (variant.tagIsInGap) {
            code.add(".inGap()");
        }
        record.withRole(Role.PARENT)
                .forEach(parent -> code.add(
                        ".parent($1T.class, $2T.class, $1T::$3L)",
                        record.name(),
                        parent.valueType().name(),
                        parent.name()));
        return code.build();
    }

    static ClassName runtime(String name) {
        return Names.runtime("format.binding.variants", name);
    }
}
