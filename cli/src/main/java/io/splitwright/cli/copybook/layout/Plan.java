package io.splitwright.cli.copybook.layout;

import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Node.Overlay;
import io.splitwright.cli.copybook.layout.Node.Table;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * All that is needed to find each field in a file.
 *
 * @param padsTables whether a table keeps room for the elements that a record does not have
 * @param padsViews whether a record keeps room for the longest view of its end
 * @param isShort whether a record may end before its fields do
 * @param slides whether records have one size, with the room that their tables do not use at their end
 * @param header what starts each file, in lines if records are lines and else in bytes
 */
public record Plan(
        Node root,
        Charset charset,
        Views views,
        RecordFraming framing,
        boolean padsTables,
        boolean padsViews,
        boolean isShort,
        boolean slides,
        int header,
        int trailer) {

    public Plan with(Views other) {
        return new Plan(root, charset, other, framing, padsTables, padsViews, isShort, slides, header, trailer);
    }

    public Plan framed(RecordFraming other, boolean tables, boolean ends, boolean mayBeShort) {
        return new Plan(root, charset, views, other, tables, ends, mayBeShort, false, header, trailer);
    }

    public Plan sliding(RecordFraming other) {
        return new Plan(root, charset, views, other, false, true, false, true, header, trailer);
    }

    /** Whether a field's place depends on where a table's unused room lies. */
    public boolean hasFieldsAfterTable() {
        return hasFieldsAfterTable(root, false);
    }

    private boolean hasFieldsAfterTable(Node node, boolean isFollowed) {
        if (node instanceof Table table && isCounted(table) && isFollowed) {
            return true;
        }
        boolean follows = isFollowed || (node instanceof Table && node.item().occurs > 1);
        List<Node> parts = read(node);
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (hasFieldsAfterTable(parts.get(i), follows)) {
                return true;
            }
            follows |= node instanceof Node.Group && parts.get(i).hasNamedField();
        }
        return false;
    }

    /** As such files are usually written. */
    public Plan framed(RecordFraming other, boolean isPadded) {
        boolean pads = isPadded || other.equals(RecordFraming.FIXED);
        boolean mayEndAnywhere = openEnd()
                        .filter(end -> end.parts().stream().anyMatch(view -> view.size() < end.size()))
                        .isPresent()
                || root.all(Table.class)
                        .anyMatch(table -> !table.item().dependingOn.isEmpty() && !isCounted(table));
        return framed(
                other,
                pads,
                isPadded || (pads && !hasImpliedViews()),
                other.equals(RecordFraming.LINES) || (other.hasPrefix() && !pads && mayEndAnywhere));
    }

    public boolean isEbcdic() {
        return "0".getBytes(charset)[0] != '0';
    }

    /** Whether the records are lines that {@code @FixedWidthInput} can describe. */
    public boolean isText() {
        return framing.equals(RecordFraming.LINES) && isAllDisplay() && !varies(root) && !slides;
    }

    public boolean isAllDisplay() {
        return root.all(Field.class).allMatch(field -> field.storage().coding().isDisplay());
    }

    private boolean hasImpliedViews() {
        return root instanceof Overlay records
                && records.isImplied()
                && views.tagging(records).isEmpty();
    }

    /** The views that end the record, if nothing has said which to read. */
    public Optional<Overlay> openEnd() {
        Node node = root;
        while (node instanceof Node.Group
                || (node instanceof Overlay overlay
                        && !views.isOpen(overlay)
                        && views.tagging(overlay).isEmpty())) {
            node = node instanceof Overlay overlay
                    ? views.view(overlay)
                    : node.parts().get(node.parts().size() - 1);
        }
        return node instanceof Overlay end && views.isOpen(end) ? Optional.of(end) : Optional.empty();
    }

    /** Whether the record tells how many of a table's elements it has. */
    public boolean isCounted(Table table) {
        return !views.counts(table).isEmpty()
                || table.counter().filter(field -> field.storage().isWhole()).isPresent();
    }

    /** Whether a table in it makes its size vary. */
    public boolean varies(Node node) {
        if (padsTables) {
            return false;
        }
        return (node instanceof Table table && isCounted(table))
                || read(node).stream().anyMatch(this::varies);
    }

    /** The parts of a node that some record has. */
    public List<Node> read(Node node) {
        return node instanceof Overlay overlay
                ? views.tagging(overlay)
                        .map(tagging -> overlay.parts().stream()
                                .filter(tagging.byTag()::containsValue)
                                .toList())
                        .orElseGet(() -> List.of(views.view(overlay)))
                : node.parts();
    }

    /** Whether each view takes the room of the longest. Only a record's end can spare it, where it is a segment. */
    public boolean isPadded(Overlay overlay, boolean endsRecord) {
        if (varies(overlay)) {
            return false;
        }
        boolean isSettled = !views.isOpen(overlay) || (overlay.isImplied() && !framing.marksEnds());
        boolean isSegment =
                overlay.item().level == 1 || read(overlay).stream().anyMatch(view -> !(view instanceof Field));
        return padsViews || !endsRecord || !isSettled || !isSegment;
    }
}
