package io.splitwright.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * A record and its components, or a sealed interface and its records.
 *
 * @param usesOffsets whether it, or another record of its files, needs offsets that count from a file's start
 */
public record Declaration(
        TypeElement element, List<Component> components, List<Declaration> variants, boolean usesOffsets) {
    public static Declaration ofRecord(TypeElement element, List<Component> components) {
        return new Declaration(
                element,
                components,
                List.of(),
                new FieldType.Nested(ClassName.get(element), components)
                        .withParts()
                        .flatMap(part ->
                                part instanceof FieldType.Nested nested ? nested.components().stream() : Stream.empty())
                        .anyMatch(each -> each.role() == Role.OFFSET
                                || each.role() == Role.FILE_TRAILER
                                || each.role() == Role.PARENT));
    }

    public static Declaration ofVariants(TypeElement element, List<Declaration> variants) {
        boolean any = variants.stream().anyMatch(Declaration::usesOffsets);
        return new Declaration(
                element,
                List.of(),
                variants.stream()
                        .map(each -> new Declaration(each.element, each.components, List.of(), any))
                        .toList(),
                any);
    }

    public ClassName name() {
        return ClassName.get(element);
    }

    public List<Component> withRole(Role role) {
        return components.stream().filter(each -> each.role() == role).toList();
    }

    public Optional<Component> find(Role role) {
        return withRole(role).stream().findFirst();
    }
}
