package io.splitwright.cli.copybook.layout;

import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.syntax.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives each entry its place, as IBM's compiler does. */
public final class Placer {
    private static final int LONGEST = 1 << 30;

    private final Storage.BinarySizes sizes;
    private final List<Node.Field> placed = new ArrayList<>();

    private Placer(Storage.BinarySizes sizes) {
        this.sizes = sizes;
    }

    /** Several records are views of the same bytes, as they are in a file's description. */
    public static Node place(List<Item> records, Storage.BinarySizes sizes) {
        Placer placer = new Placer(sizes);
        List<Node> views =
                records.stream().map(record -> placer.item(record, 0)).toList();
        return views.size() == 1
                ? views.get(0)
                : new Node.Overlay(
                        records.get(0), views, 0, records.get(1).redefines.isEmpty());
    }

    private Node item(Item item, int offset) {
        if (!item.picture.isEmpty() && !item.children.isEmpty()) {
            throw item.error(
                    "has a picture, so " + item.children.get(0).name + " cannot lie within it. Correct their levels.");
        }
        Optional<Node.Field> counter = counterOf(item);
        Node once = item.children.isEmpty() ? field(item, offset) : group(item, offset);
        if (offset + (long) once.size() * Math.max(1, item.occurs) > LONGEST) {
            throw item.error("takes the record past 1 GiB, which none may have.");
        }
        return item.occurs == 0 ? once : new Node.Table(item, once, counter);
    }

    private Optional<Node.Field> counterOf(Item table) {
        for (int i = placed.size() - 1; i >= 0 && !table.dependingOn.isEmpty(); i--) {
            Item field = placed.get(i).item();
            boolean isInReach = field.occurs == 0
                    && field.groups()
                            .allMatch(group -> table.isWithin(group) || (group.occurs == 0 && group.level > 1));
            if (isInReach && field.isNamed(table.dependingOn)) {
                return Optional.of(placed.get(i));
            }
        }
        return Optional.empty();
    }

    private Node field(Item item, int offset) {
        placed.add(new Node.Field(item, offset, Storage.of(item, sizes)));
        return placed.get(placed.size() - 1);
    }

    private Node group(Item group, int start) {
        List<Node> parts = new ArrayList<>();
        int offset = start;
        for (int i = 0; i < group.children.size(); ) {
            Item first = group.children.get(i);
            offset += slack(first, Math.floorMod(-offset, leadingBoundary(first)), parts);
            List<Node> views = new ArrayList<>();
            do {
                views.add(item(checked(group.children.get(i++), views), offset));
            } while (i < group.children.size()
                    && !group.children.get(i).redefines.isEmpty());
            parts.add(views.size() == 1 ? views.get(0) : new Node.Overlay(first, views, offset, false));
            offset += parts.get(parts.size() - 1).size();
        }
        if (group.occurs > 0) {
            slack(group, Math.floorMod(start - offset, widestBoundary(group)), parts);
        }
        return new Node.Group(group, parts);
    }

    /** The first entry of a fragment may redefine what its program declares. */
    private static Item checked(Item view, List<Node> earlier) {
        if (!earlier.isEmpty() && earlier.stream().noneMatch(each -> each.item().isNamed(view.redefines))) {
            throw view.error("redefines " + view.redefines
                    + ", which is not the entry before it at its level. Correct the name or the level.");
        }
        return view;
    }

    private static int slack(Item item, int size, List<Node> parts) {
        if (size > 0) {
            parts.add(new Node.Slack(item, size));
        }
        return size;
    }

    /** Slack before a group's first field lies outside the group. */
    private int leadingBoundary(Item item) {
        return item.children.isEmpty() ? widestBoundary(item) : leadingBoundary(item.children.get(0));
    }

    private int widestBoundary(Item item) {
        if (!item.children.isEmpty() || !item.isSynchronized) {
            return item.children.stream().mapToInt(this::widestBoundary).max().orElse(1);
        }
        Storage storage = Storage.of(item, sizes);
        return storage.coding() == Coding.FLOAT
                ? storage.width()
                : storage.coding() == Coding.BINARY ? Math.min(4, Integer.highestOneBit(storage.width())) : 1;
    }
}
