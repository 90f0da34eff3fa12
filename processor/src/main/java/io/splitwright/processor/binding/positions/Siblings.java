package io.splitwright.processor.binding.positions;

import io.splitwright.annotations.RecordCount;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The components that a length can come from.
 *
 * @param earlier the stored components before this one, in the same record
 * @param header the component that holds the file's header, if that record has one
 * @param isHeader whether that record is itself the file's header
 * @param outer the same for the component that holds that record, if it is nested
 * @param kept collects those of that record's components that a nested record takes a length or a tag from
 */
record Siblings(
        List<Component> earlier,
        Optional<Component> header,
        boolean isHeader,
        Optional<Siblings> outer,
        Set<Component> kept) {
    /** The field of the generated class that keeps a component for the records inside its own. */
    String keeperOf(Component component) {
        long level = Stream.iterate(outer, Optional::isPresent, each -> each.orElseThrow().outer)
                .count();
        // Two records at one level may share it, as they are never read at the same time.
        return component.name() + "AtLevel" + level + "As"
                + component.type().name().toString().replaceAll(".*\\.|\\W", "");
    }

    /** The earlier components of the innermost record that has one of this name, or else those of its own. */
    List<Component> around(String name) {
        return holderOf(name).orElse(this).earlier;
    }

    /** Has a component kept, if it lies in a record around this one, and gives the field that does so. */
    Optional<String> keep(Component source) {
        return holderOf(source.name()).filter(holder -> !holder.equals(this)).map(holder -> {
            holder.kept.add(source);
            return holder.keeperOf(source);
        });
    }

    boolean startsHeader() {
        return isHeader && earlier.isEmpty();
    }

    Optional<Length> length(Spot spot, Attributes annotation) {
        List<String> names = annotation.list("from", String.class);
        String headerName = header.map(Component::name).orElse("");
        List<String> fields = new ArrayList<>();
        List<String> keepers = new ArrayList<>();
        List<String> headerFields = new ArrayList<>();
        for (String name : names) {
            boolean inHeader = header.isPresent() && name.startsWith(headerName + ".");
            String simple = inHeader ? name.substring(headerName.length() + 1) : name;
            Optional<Component> source = named(simple, inHeader ? headerComponents() : around(name));
            source.filter(unused -> !inHeader)
                    .flatMap(this::keep)
                    .ifPresentOrElse(keepers::add, () -> (inHeader ? headerFields : fields).add(simple));
            source.map(Siblings::whyNoLength)
                    .orElse(
                            Optional.of(
                                    inHeader
                                            ? "the file's header has no such component"
                                            : "no stored component of that name comes before it in the same record, or in one around it"))
                    .ifPresent(why -> spot.context()
                            .error(annotation.site("from"), Problem.BAD_LENGTH_FIELD, spot.name(), name, why));
        }
        if (names.isEmpty() && annotation.isSet("adjust")) {
            spot.context()
                    .error(annotation.site("adjust"), Problem.BAD_ATTRIBUTE, "adjust", "there is no from to add it to");
        }
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(new Length(
                        spot.path(), fields, keepers, headerName, headerFields, annotation.integer("adjust")));
    }

    /** The innermost record that has an earlier component of this name. */
    private Optional<Siblings> holderOf(String name) {
        return named(name, earlier).isPresent() ? Optional.of(this) : outer.flatMap(each -> each.holderOf(name));
    }

    private static Optional<Component> named(String name, List<Component> components) {
        return components.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    private List<Component> headerComponents() {
        return header.orElseThrow().type() instanceof FieldType.Nested nested ? nested.components() : List.of();
    }

    private static Optional<String> whyNoLength(Component source) {
        if (Stream.of(Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG).noneMatch(source.type()::is)
                || source.nullable()) {
            return Optional.of("it is not an integer that is always present");
        }
        return source.annotation(RecordCount.class).map(unused -> "the writer replaces it with the count of records");
    }
}
