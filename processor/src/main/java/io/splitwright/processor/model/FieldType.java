package io.splitwright.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The type of a record component, sorted by how it can be stored. */
public sealed interface FieldType {
    /** The type as it is declared, without annotations. */
    TypeName name();

    /** A built-in type without parts; {@code name} tells a primitive from its box. */
    record Plain(TypeName name, Scalar scalar) implements FieldType {}

    record Enumerated(ClassName name, List<String> constants) implements FieldType {}

    /** Stored as text, through a {@code FieldConverter}. */
    record Converted(TypeName name, Plugin converter) implements FieldType {}

    /**
     * Content that is stored through a {@code ContentCodec}.
     *
     * @param parts the type as a record, if it is one whose components could all be stored
     */
    record Encoded(TypeName name, Plugin codec, Optional<FieldType> parts) implements FieldType {
        public Encoded(TypeName name, Plugin codec) {
            this(name, codec, Optional.empty());
        }
    }

    /** A {@code FileContent}. */
    record Streamed(TypeName name) implements FieldType {}

    record OptionalOf(TypeName name, FieldType element) implements FieldType {}

    record ListOf(TypeName name, FieldType element) implements FieldType {}

    /** Any array but {@code byte[]}, which is {@link Scalar#BYTES}. */
    record ArrayOf(TypeName name, FieldType element) implements FieldType {}

    record Nested(ClassName name, List<Component> components) implements FieldType {}

    /** A sealed interface of records. */
    record Sealed(ClassName name, List<Declaration> variants) implements FieldType {}

    /** A record within itself. Its components are those of the {@link Nested} type or the format around it. */
    record Recursive(ClassName name) implements FieldType {}

    /** A type that cannot be stored. It has been reported, or will be, so layouts need not. */
    record Unsupported(TypeName name) implements FieldType {}

    static Optional<Scalar> scalarOf(TypeName type) {
        return Stream.of(Scalar.values())
                .filter(scalar -> TypeName.get(scalar.type()).equals(type.box()))
                .findFirst();
    }

    default boolean is(Scalar scalar) {
        return this instanceof Plain plain && plain.scalar == scalar;
    }

    /** This type and every type within it. */
    default Stream<FieldType> withParts() {
        Stream<FieldType> parts = Stream.empty();
        if (this instanceof OptionalOf optional) {
            parts = Stream.of(optional.element);
        } else if (this instanceof ListOf list) {
            parts = Stream.of(list.element);
        } else if (this instanceof ArrayOf array) {
            parts = Stream.of(array.element);
        } else if (this instanceof Nested nested) {
            parts = nested.components.stream().map(Component::type);
        } else if (this instanceof Sealed sealed) {
            parts = sealed.variants.stream().map(variant -> new Nested(variant.name(), variant.components()));
        }
        return Stream.concat(Stream.of(this), parts.flatMap(FieldType::withParts));
    }

    /** Whether it is a record or a sealed interface of records. */
    default boolean isRecord() {
        return this instanceof Nested || this instanceof Sealed;
    }
}
