package io.splitwright.cli.copybook.declare;

import io.splitwright.annotations.Count;
import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.TagFrom;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.cli.copybook.declare.FieldDeclarer.Use;
import io.splitwright.cli.copybook.layout.Node;
import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Node.Group;
import io.splitwright.cli.copybook.layout.Node.Overlay;
import io.splitwright.cli.copybook.layout.Node.Table;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.Views;
import io.splitwright.cli.copybook.layout.Views.Tagging;
import io.splitwright.cli.copybook.syntax.Item;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceType;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the nodes of one record into components: a group is a record, a table a list, and a filler a gap. */
final class Declarer {
    private final Plan plan;
    private final Types types;
    private final FieldDeclarer fields;
    private final boolean isText;
    private final Set<Item> keys = new HashSet<>();

    /** Groups whose fields join the record around them, to be in reach of what they count or choose. */
    private final Set<Item> opened = new HashSet<>();

    private final Set<Item> hidingBinary = new HashSet<>();

    Declarer(Plan plan, Types types, FieldDeclarer fields) {
        this.plan = plan;
        this.types = types;
        this.fields = fields;
        this.isText = plan.isText();
        findKeys(plan.root());
    }

    private void findKeys(Node node) {
        if (node instanceof Table table && plan.isCounted(table)) {
            join(table.counter().orElseThrow().item(), table.item());
        } else if (node instanceof Overlay overlay) {
            plan.views()
                    .tagging(overlay)
                    .ifPresent(tagging -> join(tagging.field().item(), overlay.item()));
        }
        plan.read(node).forEach(this::findKeys);
    }

    /** A count or a tag must be a component of one of the records around its user. */
    private void join(Item key, Item user) {
        keys.add(key);
        key.groups().filter(group -> !user.isWithin(group)).forEach(opened::add);
    }

    /** Gives a record the components of the whole layout. */
    SourceType fill(SourceType record) {
        Members members = new Members();
        open(plan.root(), members, true);
        UsageError.require(
                !members.isEmpty(), plan.root().item().name + " has no field but FILLER. Name one in the copybook.");
        return finish(record, members);
    }

    private SourceType finish(SourceType record, Members members) {
        return members.into(record, isText, () -> types.record(record.name() + "-PART"));
    }

    /** Adds what a node holds, without a record for the node itself. */
    private void open(Node node, Members into, boolean endsRecord) {
        if (node instanceof Group group) {
            for (int i = 0; i < group.parts().size(); i++) {
                place(
                        group.parts().get(i),
                        into,
                        endsRecord && i == group.parts().size() - 1);
            }
        } else if (node instanceof Overlay overlay) {
            overlay(overlay, into, endsRecord, true);
        } else {
            place(node, into, endsRecord);
        }
    }

    private void place(Node node, Members into, boolean endsRecord) {
        Item item = node.item();
        if (node instanceof Field field && keys.contains(item)) {
            into.addKey(item, fields.declare(field, Use.KEY, false));
        } else if (node instanceof Overlay overlay) {
            overlay(overlay, into, endsRecord, false);
        } else if (node instanceof Group
                && (item.isFiller() || opened.contains(item) || item.level == 1 || !isRead(node))) {
            open(node, into, endsRecord);
        } else if (!isRead(node) && !plan.varies(node)) {
            into.skip(node.size());
        } else if (node instanceof Field field) {
            into.add(item.name, fields.declare(field, Use.VALUE, hidingBinary.contains(item)));
        } else if (node instanceof Table table) {
            table(table, into);
        } else {
            into.add(item.name, nested(node, into, endsRecord));
        }
    }

    /** Whether any of its fields becomes a component. */
    private boolean isRead(Node node) {
        return node instanceof Field
                ? !node.item().isFiller() || keys.contains(node.item())
                : plan.read(node).stream().anyMatch(this::isRead);
    }

    private Member nested(Node group, Members outer, boolean endsRecord) {
        SourceType record = types.record(nameOf(group));
        Members members = outer.inner();
        open(group, members, endsRecord);
        return new Member(Code.verbatim(finish(record, members).name()));
    }

    /** A filler goes by its first field that has a name. */
    private static String nameOf(Node node) {
        return node.all()
                .map(Node::item)
                .filter(item -> !item.isFiller())
                .findFirst()
                .orElse(node.item())
                .name;
    }

    private void table(Table table, Members into) {
        Item item = table.item();
        if (!plan.views().counts(table).isEmpty()) {
            mapped(table, into);
            return;
        }
        SourceAnnotation count = SourceAnnotation.of(Count.class);
        if (!plan.isCounted(table) || plan.padsTables()) {
            count.with("value", item.occurs);
        }
        if (plan.isCounted(table)) {
            Item counter = table.counter().orElseThrow().item();
            count.with(
                    "from",
                    into.key(counter)
                            .orElseThrow(() -> item.error("depends on " + counter.name
                                    + ", which lies in a view that is not read. Choose that one with --view.")));
        } else if (!item.dependingOn.isEmpty()) {
            into.comment("It depends on " + item.dependingOn.get(0) + ", which is "
                    + (table.counter().isPresent()
                            ? "no number, so all its places are read. Say what each value counts with --count "
                                    + item.name + ":VALUE=COUNT,..."
                            : "no field before it, so all its places are read."));
        }
        into.add(nameOf(table), list(table, count, into));
    }

    private Member list(Table table, SourceAnnotation count, Members outer) {
        Node element = table.element();
        Member member = !isRead(element) && !plan.varies(element)
                ? filler(element.size())
                : element instanceof Field field
                        ? fields.declare(field, Use.ELEMENT, hidingBinary.contains(field.item()))
                        : nested(element, outer, false);
        member.type = Code.list(member.type);
        member.annotations.add(0, count);
        return member;
    }

    /** For room that has no neighbour to be the gap of. */
    private Member filler(int size) {
        SourceAnnotation width = SourceAnnotation.of(Width.class, size);
        return isText
                ? new Member(Code.type(String.class)).with(width.with("align", Width.Align.LEFT))
                : new Member(Code.type(byte[].class)).with(width);
    }

    /** A text that stands for a count is a tag, with a record for each value. */
    private void mapped(Table table, Members into) {
        Field counter = table.counter().orElseThrow();
        Member elements = list(table, SourceAnnotation.of(Count.class), into);
        SourceType choice = types.sealed(table.item().name + "-TABLE");
        Map<String, Integer> counts = plan.views().counts(table);
        for (int count : counts.values().stream().distinct().toList()) {
            SourceType variant = types.record(table.item().name + "-OF-" + count);
            Members members = into.inner();
            if (count > 0) {
                Member list = new Member(elements.type).with(SourceAnnotation.of(Count.class, count));
                elements.annotations.stream().skip(1).forEach(list::with);
                members.add(nameOf(table), list);
            }
            finish(variant, members).implementing(choice.name()).annotate(when(counts, count, counter));
        }
        into.add(table.item().name, tagged(choice, counter, plan.padsTables(), table.item(), into));
        into.skip(
                plan.padsTables()
                        ? table.size()
                                - table.element().size()
                                        * counts.values().stream()
                                                .mapToInt(Integer::intValue)
                                                .max()
                                                .orElseThrow()
                        : 0);
    }

    private void overlay(Overlay overlay, Members into, boolean endsRecord, boolean opensView) {
        boolean isPadded = plan.isPadded(overlay, endsRecord);
        List<Node> read = plan.read(overlay);
        List<String> others = overlay.parts().stream()
                .filter(view -> !read.contains(view) && view.hasNamedField())
                .map(Declarer::nameOf)
                .toList();
        Optional<Tagging> tagging = plan.views().tagging(overlay);
        if (tagging.isPresent()) {
            choice(overlay, tagging.get(), others, into, isPadded, endsRecord);
            return;
        }
        Node view = read.get(0);
        if (plan.views().isOpen(overlay) && !others.isEmpty()) {
            into.comment(nameOf(view) + " shares its bytes with " + String.join(", ", others)
                    + ". To read another, give --view " + others.get(0)
                    + "; if a field tells them apart, --tag FIELD:VALUE=" + nameOf(view) + ",VALUE=" + others.get(0));
            if (overlay.all(Field.class)
                    .anyMatch(field -> !field.storage().coding().isDisplay())) {
                view.all().forEach(node -> hidingBinary.add(node.item()));
            }
        }
        if (opensView) {
            open(view, into, endsRecord && !isPadded);
        } else {
            place(view, into, endsRecord && !isPadded);
        }
        into.skip(isPadded ? overlay.size() - view.size() : 0);
    }

    private void choice(
            Overlay overlay, Tagging tagging, List<String> unread, Members into, boolean isPadded, boolean endsRecord) {
        Node first = overlay.parts().get(0);
        // A field that only keeps the room for the views lends them its name.
        String name = first instanceof Field && !plan.read(overlay).contains(first)
                ? nameOf(overlay)
                : "BY-" + tagging.field().item().name;
        SourceType choice = types.sealed(name);
        explain(tagging, unread).forEach(into::comment);
        for (Node view : plan.read(overlay)) {
            SourceType variant = types.record(nameOf(view));
            Members members = into.inner();
            open(view, members, endsRecord && !isPadded);
            if (members.isEmpty()) {
                members.add(Item.FILLER, filler(members.gap())).before = 0;
            }
            finish(variant, members).implementing(choice.name()).annotate(when(tagging.byTag(), view, tagging.field()));
        }
        into.add(name, tagged(choice, tagging.field(), isPadded || isText, overlay.item(), into));
        into.skip(
                isPadded
                        ? overlay.size()
                                - plan.read(overlay).stream()
                                        .mapToInt(Node::size)
                                        .max()
                                        .orElseThrow()
                        : 0);
    }

    static Stream<String> explain(Tagging tagging, List<String> unread) {
        return Stream.of(
                        tagging.origin().isEmpty()
                                ? ""
                                : "The tags in " + tagging.field().item().name + " follow from " + tagging.origin()
                                        + ".",
                        unread.isEmpty()
                                ? ""
                                : "No tag is known for " + String.join(", ", unread) + ". Give them all with --tag.")
                .filter(text -> !text.isEmpty());
    }

    private static Member tagged(SourceType choice, Field tag, boolean isPadded, Item user, Members into) {
        SourceAnnotation from = SourceAnnotation.of(
                TagFrom.class,
                into.key(tag.item())
                        .orElseThrow(() -> user.error("cannot be chosen by " + tag.item().name
                                + ", which does not stand before it in a view that is read.")));
        return new Member(Code.verbatim(choice.name())).with(isPadded ? from : from.with("padded", false));
    }

    private static <V> SourceAnnotation when(Map<String, V> byTag, V chosen, Field field) {
        List<String> tags = tagsOf(byTag, chosen);
        return tags.contains(Views.OTHERWISE)
                ? SourceAnnotation.of(Otherwise.class)
                : field.storage().isWhole()
                        ? SourceAnnotation.of(When.class)
                                .with("number", tags.stream().map(Long::valueOf).toList())
                        : SourceAnnotation.of(When.class, tags);
    }

    static <V> List<String> tagsOf(Map<String, V> byTag, V chosen) {
        return byTag.keySet().stream()
                .filter(tag -> chosen.equals(byTag.get(tag)))
                .toList();
    }
}
