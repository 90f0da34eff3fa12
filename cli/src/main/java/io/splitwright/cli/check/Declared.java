package io.splitwright.cli.check;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A component as its source has it, or the layout's annotation, which has no type and no name. It can be changed. */
final class Declared {
    /** The simple name of the type that it belongs to. */
    final String owner;

    final String name;
    final int start;
    final int end;
    final long line;
    String type;

    /** The source of each attribute, by the annotation's name as it is written. */
    private final Map<String, Map<String, String>> annotations = new LinkedHashMap<>();

    Declared(String owner, String type, String name, int start, int end, long line) {
        this.owner = owner;
        this.type = type;
        this.name = name;
        this.start = start;
        this.end = end;
        this.line = line;
    }

    /** The same in every version of the source. */
    String key() {
        return owner + "." + name;
    }

    private Optional<String> written(String annotation) {
        String simple = annotation.substring(annotation.lastIndexOf('.') + 1);
        return annotations.keySet().stream()
                .filter(each -> each.equals(simple) || each.endsWith("." + simple))
                .findFirst();
    }

    boolean has(String annotation) {
        return written(annotation).isPresent();
    }

    /** The name of its first annotation. */
    String first() {
        return annotations.keySet().iterator().next();
    }

    /** The attributes of an annotation, which is added if need be. */
    Map<String, String> annotate(String annotation) {
        return annotations.computeIfAbsent(written(annotation).orElse(annotation), unused -> new LinkedHashMap<>());
    }

    Optional<String> attribute(String annotation, String attribute) {
        return written(annotation).map(annotations::get).map(attributes -> attributes.get(attribute));
    }

    void remove(String... names) {
        for (String annotation : names) {
            written(annotation).ifPresent(annotations::remove);
        }
    }

    /** Its source, on one line. */
    String spell() {
        StringBuilder text = new StringBuilder();
        annotations.forEach((annotation, attributes) -> {
            boolean lone = attributes.size() == 1 && attributes.containsKey("value");
            String arguments = attributes.entrySet().stream()
                    .map(each -> (lone ? "" : each.getKey() + " = ") + each.getValue())
                    .collect(Collectors.joining(", ", "(", ")"));
            text.append('@')
                    .append(annotation)
                    .append(attributes.isEmpty() ? "" : arguments)
                    .append(' ');
        });
        return (text + type + " " + name).strip();
    }
}
