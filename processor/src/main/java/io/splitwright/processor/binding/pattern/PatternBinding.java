package io.splitwright.processor.binding.pattern;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The groups of a line.
 *
 * @param values those of the record's fields, in their order
 * @param pattern the arguments of the runtime's {@code LinePattern}
 */
public record PatternBinding(List<Component> fields, List<TextValue> values, CodeBlock pattern, int skipped)
        implements Binding {
    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        Members members = coders.members().nested();
        Function<Component, CodeBlock> parse = each ->
                values.get(fields.indexOf(each)).parse(CodeBlock.of("groups.get($L)", fields.indexOf(each)), members);
        CodeBlock construct = coders.construct(parse);
        Projections projections = new Projections(coders.record());
        CodeBlock project = projections.each(each -> Optional.of(fields.indexOf(each))
                .filter(index -> index >= 0)
                .flatMap(index -> projections.putField(each, values.get(index), CodeBlock.of("groups.get($L)", index)))
                .orElseGet(() -> projections.put(each, Coders.value(each, parse))));
        return members.addTo(coders.decoder(runtime("PatternDecoder"), constant(members))
                .addMethod(Code.override("read")
                        .returns(coders.record().name())
                        .addParameter(runtime("Groups"), "groups")
                        .addStatement("return $L", construct)
                        .build())
                .addMethod(projections.method(
                        Code.override("projectFields").addParameter(runtime("Groups"), "groups"), project))
                .addMethod(types(members)));
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        Members members = coders.members().nested();
        MethodSpec.Builder put =
                Code.override("put").addParameter(coders.record().name(), "record");
        for (int i = 0; i < fields.size(); i++) {
            put.addCode(values.get(i)
                    .print(CodeBlock.of("group($L)", i), fields.get(i).on("record"), members));
        }
        return members.addTo(coders.encoder(runtime("PatternEncoder"), constant(members), CodeBlock.of("$L", skipped))
                .addMethod(put.build())
                .addMethod(types(members)));
    }

    private MethodSpec types(Members members) {
        TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), Names.runtime("format.text", "TextType"));
        CodeBlock types =
                Code.arguments(values.stream().map(value -> value.type(members)).toList());
        return Code.override("types")
                .returns(list)
                .addStatement(
                        "return $L",
                        members.constant(list, "types", CodeBlock.of("$T.of($>$>$L$<$<)", List.class, types)))
                .build();
    }

    private CodeBlock constant(Members members) {
        return members.constant(
                runtime("LinePattern"), "pattern", CodeBlock.of("new $T($>$>$L$<$<)", runtime("LinePattern"), pattern));
    }

    private static ClassName runtime(String name) {
        return Names.runtime("format.binding.pattern", name);
    }
}
