package io.splitwright.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** A record and its components. */
public record Declaration(TypeElement element, List<Component> components) {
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
