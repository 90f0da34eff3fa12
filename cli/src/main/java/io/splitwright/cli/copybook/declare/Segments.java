package io.splitwright.cli.copybook.declare;

import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.Tag;
import io.splitwright.annotations.When;
import io.splitwright.cli.copybook.layout.Node;
import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Node.Overlay;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.layout.Views;
import io.splitwright.cli.copybook.layout.Views.Tagging;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Views whose tag lies within them or after them. Each is then a whole record of a sealed interface. */
record Segments(Plan plan, Overlay overlay, Tagging tagging) {
    static Optional<Segments> of(Plan plan) {
        return plan.root()
                .all(Overlay.class)
                .flatMap(overlay ->
                        plan.views().tagging(overlay).map(tagging -> new Segments(plan, overlay, tagging)).stream())
                .filter(each -> each.tagging.field().offset() >= each.overlay.offset())
                .filter(each -> each.overlay.item().groups().allMatch(group -> group.occurs == 0))
                .findFirst();
    }

    void fill(SourceType sealed, Types types, FieldDeclarer fields) {
        Field field = tagging.field();
        if (plan.root()
                .all(Node.Table.class)
                .anyMatch(table -> plan.varies(table)
                        && !overlay.holds(table.item())
                        && table.counter()
                                .filter(counter -> counter.offset() < field.offset())
                                .isPresent())) {
            throw field.item().error("cannot be a tag, as a table before it varies in size.");
        }
        List<Node> read = plan.read(overlay);
        Declarer.explain(
                        tagging,
                        overlay.parts().stream()
                                .filter(view -> !read.contains(view))
                                .map(view -> view.item().name)
                                .toList())
                .forEach(sealed::comment);
        SourceAnnotation place = SourceAnnotation.of(Tag.class);
        if (field.offset() > 0) {
            place.with("position", field.offset());
        }
        if (!field.storage().coding().isDisplay() && field.size() > 1) {
            place.with("width", field.size());
        }
        if (place.hasAttributes()) {
            sealed.annotate(place);
        }
        for (Node view : read) {
            SourceType variant =
                    types.record(view.item().name).implementing(sealed.name()).annotate(when(view));
            new Declarer(plan.with(plan.views().with(overlay, view)), types, fields).fill(variant);
        }
    }

    /** Tags are matched as bytes here, so each fills its field. */
    private SourceAnnotation when(Node view) {
        List<String> tags = Declarer.tagsOf(tagging.byTag(), view);
        Field field = tagging.field();
        Coding coding = field.storage().coding();
        if (tags.contains(Views.OTHERWISE)) {
            return SourceAnnotation.of(Otherwise.class);
        } else if (coding == Coding.TEXT) {
            return SourceAnnotation.of(
                    When.class,
                    tags.stream()
                            .map(tag -> tag + " ".repeat(field.size() - tag.getBytes(plan.charset()).length))
                            .toList());
        } else if (coding == Coding.BINARY) {
            return SourceAnnotation.of(When.class)
                    .with("number", tags.stream().map(Long::valueOf).toList());
        } else if (coding == Coding.ZONED && !field.storage().isSigned()) {
            return SourceAnnotation.of(
                    When.class,
                    tags.stream()
                            .map(tag -> "0".repeat(field.size() - tag.length()) + tag)
                            .toList());
        } else if (coding == Coding.PACKED
                && field.size() < Long.BYTES
                && tags.stream().noneMatch(tag -> tag.startsWith("-"))) {
            return SourceAnnotation.of(When.class)
                    .with(
                            "number",
                            tags.stream()
                                    .flatMap(tag -> Stream.of(tag + "C", tag + "F"))
                                    .map(nibbles -> Code.verbatim("0x" + nibbles + "L"))
                                    .toList());
        }
        throw field.item()
                .error("has several spellings for each number, so it can only choose views that come after it.");
    }
}
