package io.splitwright.processor.model;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.diagnostic.Site;
import java.lang.annotation.Annotation;
import java.util.Optional;
import javax.lang.model.element.Element;

/**
 * One component of a record.
 *
 * @param nullable whether it has an annotation named {@code Nullable}, from any library
 * @param element what carries its annotations and its errors
 */
public record Component(String name, Role role, FieldType type, boolean nullable, Element element) {
    public Site site() {
        return Site.of(element);
    }

    public Optional<Attributes> annotation(Class<? extends Annotation> annotation) {
        return Attributes.find(element, annotation);
    }

    public boolean isOptional() {
        return type instanceof FieldType.OptionalOf;
    }

    /** The type inside an {@code Optional}, or else the component's own. */
    public FieldType valueType() {
        return type instanceof FieldType.OptionalOf optional ? optional.element() : type;
    }

    /** The accessor call on a variable. */
    public CodeBlock on(String variable) {
        return CodeBlock.of("$L.$L()", variable, name);
    }
}
