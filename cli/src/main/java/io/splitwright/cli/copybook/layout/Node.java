package io.splitwright.cli.copybook.layout;

import io.splitwright.cli.copybook.syntax.Item;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A stretch of a record. */
public sealed interface Node {
    /** Its entry, which also stands for it as a key. */
    Item item();

    /** Its bytes, with every table full. */
    int size();

    default List<Node> parts() {
        return List.of();
    }

    /** It and all within it, in the copybook's order. */
    default Stream<Node> all() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Node::all));
    }

    default <T extends Node> Stream<T> all(Class<T> kind) {
        return all().filter(kind::isInstance).map(kind::cast);
    }

    default boolean hasNamedField() {
        return all(Field.class).anyMatch(field -> !field.item.isFiller());
    }

    /** An elementary item. Its {@code offset} is that of its first occurrence, with every table before it full. */
    record Field(Item item, int offset, Storage storage) implements Node {
        @Override
        public int size() {
            return storage.width();
        }
    }

    /** Bytes that align {@code item}, or fill its record. */
    record Slack(Item item, int size) implements Node {}

    /** Parts that follow each other. */
    record Group(Item item, List<Node> parts, int size) implements Node {
        public Group(Item item, List<Node> parts) {
            this(item, parts, parts.stream().mapToInt(Node::size).sum());
        }
    }

    /** An {@code OCCURS}. It has a {@code counter} if it depends on a field that stands before it. */
    record Table(Item item, Node element, Optional<Field> counter) implements Node {
        @Override
        public int size() {
            return item.occurs * element.size();
        }

        @Override
        public List<Node> parts() {
            return List.of(element);
        }
    }

    /**
     * Views of the same bytes.
     *
     * @param isImplied whether they are records at level 01 that no {@code REDEFINES} joins
     */
    record Overlay(Item item, List<Node> parts, int offset, boolean isImplied) implements Node {
        @Override
        public int size() {
            return parts.stream().mapToInt(Node::size).max().orElse(0);
        }

        public boolean holds(Item other) {
            return parts.stream().anyMatch(view -> other.isWithin(view.item()));
        }
    }
}
