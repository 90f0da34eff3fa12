package io.splitwright.cli.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A record or a sealed interface in source, with the types inside it. */
public final class SourceType {
    /** What Java allows a constructor. A {@code long} or a {@code double} takes two. */
    public static final int MAX_SLOTS = 254;

    final boolean isRecord;
    final String name;
    final List<String> javadoc = new ArrayList<>();
    final List<String> comments = new ArrayList<>();
    final List<SourceAnnotation> annotations = new ArrayList<>();
    final List<SourceComponent> components = new ArrayList<>();
    final List<String> interfaces = new ArrayList<>();
    final List<SourceType> nested = new ArrayList<>();
    final List<Code> members = new ArrayList<>();

    private SourceType(boolean isRecord, String name) {
        this.isRecord = isRecord;
        this.name = name;
    }

    /** A record with no component yet. */
    public static SourceType record(String name) {
        return new SourceType(true, name);
    }

    /** A sealed interface. It permits the records of its file that implement it. */
    public static SourceType sealedInterface(String name) {
        return new SourceType(false, name);
    }

    /** Adds a paragraph of Javadoc. It may hold any text. */
    public SourceType javadoc(String text) {
        javadoc.add(text);
        return this;
    }

    /** Adds a comment above the annotations. It may hold any text. */
    public SourceType comment(String text) {
        comments.add(text);
        return this;
    }

    /** Adds an annotation. */
    public SourceType annotate(SourceAnnotation annotation) {
        annotations.add(annotation);
        return this;
    }

    /** Adds a component to a record. */
    public SourceType add(SourceComponent component) {
        components.add(component);
        return this;
    }

    /** Makes a record implement the interface of that name. */
    public SourceType implementing(String sealedInterface) {
        interfaces.add(sealedInterface);
        return this;
    }

    /** Declares a type inside this one. */
    public SourceType nest(SourceType type) {
        nested.add(type);
        return this;
    }

    /** Adds any other member, such as a converter's class, as formatted lines. */
    public SourceType member(Code lines) {
        members.add(lines);
        return this;
    }

    /** The simple name. */
    public String name() {
        return name;
    }

    /** The parameter slots that its components take. */
    public int slots() {
        return components.stream().mapToInt(SourceComponent::slots).sum();
    }

    /**
     * The text of a file that declares this type, in a package or, for {@code ""}, in none.
     *
     * @throws IllegalArgumentException if a record has more than {@value #MAX_SLOTS} slots
     */
    public String print(String packageName) {
        return SourcePrinter.print(packageName, this);
    }

    Stream<SourceType> withNested() {
        return Stream.concat(Stream.of(this), nested.stream().flatMap(SourceType::withNested));
    }
}
