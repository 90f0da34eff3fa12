package io.splitwright.cli.source;

import java.lang.annotation.Annotation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An annotation in source. Its attributes keep the order in which they were first set. */
public final class SourceAnnotation implements Code {
    private final Class<? extends Annotation> type;
    private final Map<String, Code> attributes = new LinkedHashMap<>();

    private SourceAnnotation(Class<? extends Annotation> type) {
        this.type = type;
    }

    /** An annotation with no attribute yet. */
    public static SourceAnnotation of(Class<? extends Annotation> type) {
        return new SourceAnnotation(type);
    }

    /** An annotation with its {@code value}. */
    public static SourceAnnotation of(Class<? extends Annotation> type, Object value) {
        return of(type).with("value", value);
    }

    /** Sets an attribute to anything that {@link Code#of} takes. */
    public SourceAnnotation with(String attribute, Object value) {
        attributes.put(attribute, Code.of(value));
        return this;
    }

    /** Whether any attribute is set. */
    public boolean hasAttributes() {
        return !attributes.isEmpty();
    }

    @Override
    public String spell(Imports imports) {
        return name(imports) + (hasAttributes() ? "(" + String.join(", ", arguments(imports)) + ")" : "");
    }

    String name(Imports imports) {
        return "@" + imports.nameOf(type);
    }

    List<String> arguments(Imports imports) {
        boolean lone = attributes.size() == 1 && attributes.containsKey("value");
        return attributes.entrySet().stream()
                .map(entry ->
                        (lone ? "" : entry.getKey() + " = ") + entry.getValue().spell(imports))
                .toList();
    }
}
