package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Precision;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Fields of text in set places.
 *
 * @param lines gives the constant that holds the runtime's {@code LineShape}
 */
public record LineBinding(FieldGroup fields, Function<Members, CodeBlock> lines) implements Binding {
    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        Scope scope = Scope.reading(coders, runtime("Line"));
        return scope.addTo(
                coders.decoder(runtime("LineDecoder"), lines.apply(coders.members())),
                Stream.concat(fields.readMethods(coders, scope).stream(), Stream.of(fields.mapMethod(scope)))
                        .toList());
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        Scope scope = Scope.writing(coders, runtime("ColumnOutput"));
        return scope.addTo(
                coders.encoder(runtime("LineEncoder"), lines.apply(coders.members())),
                List.of(fields.putMethod(scope)));
    }

    @Override
    public Optional<Precision> precision(Component component) {
        return Precisions.of(component, false);
    }

    private static ClassName runtime(String name) {
        return Names.runtime("format.binding.positions", name);
    }
}
