package io.splitwright.cli.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A record's component in source. */
public final class SourceComponent {
    final Code type;
    final String name;
    final List<SourceAnnotation> annotations = new ArrayList<>();
    final List<String> comments = new ArrayList<>();

    /** A component whose name is legal, as those of {@link JavaNames} are. */
    public SourceComponent(Code type, String name) {
        this.type = type;
        this.name = name;
    }

    /** Adds an annotation. */
    public SourceComponent annotate(SourceAnnotation annotation) {
        annotations.add(annotation);
        return this;
    }

    /** Adds a comment above the component. It may hold any text. */
    public SourceComponent comment(String text) {
        comments.add(text);
        return this;
    }

    /** The component's name. */
    public String name() {
        return name;
    }

    /** The parameter slots that it takes of a constructor's {@value SourceType#MAX_SLOTS}. */
    public int slots() {
        return Set.of("long", "double").contains(type.spell(new Imports(Set.of()))) ? 2 : 1;
    }

    /** The declaration on one line, without its comments. */
    public String spell(Imports imports) {
        StringBuilder line = new StringBuilder();
        annotations.forEach(annotation -> line.append(annotation.spell(imports)).append(' '));
        return line + type.spell(imports) + " " + name;
    }
}
