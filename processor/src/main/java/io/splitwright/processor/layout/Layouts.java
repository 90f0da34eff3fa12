package io.splitwright.processor.layout;

import io.splitwright.processor.model.Attributes;
import java.util.List;
import java.util.ServiceLoader;
import javax.lang.model.element.Element;

/** The layouts that the processor knows. */
public final class Layouts {
    /** A layout, and its annotation on one record. */
    public record Use(Layout layout, Attributes annotation) {}

    private final List<Layout> all = ServiceLoader.load(Layout.class, Layout.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    public Layouts() {}

    /** The layouts on a type, in the order in which they are written. */
    public List<Use> on(Element type) {
        return Attributes.allOn(type).stream()
                .flatMap(annotation -> all.stream()
                        .filter(layout -> annotation.is(layout.annotation()))
                        .map(layout -> new Use(layout, annotation)))
                .toList();
    }
}
