package io.splitwright.processor.binding;

import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Precision;
import java.util.Optional;

/** How a record's bytes become its components, and back. */
public interface Binding {
    TypeSpec.Builder decoder(Coders coders);

    TypeSpec.Builder encoder(Coders coders);

    /** What the declaration says of the digits of a decimal, in the record or in one within it. */
    default Optional<Precision> precision(Component component) {
        return Optional.empty();
    }
}
