package io.splitwright.cli.copybook.declare;

import io.splitwright.cli.copybook.syntax.Item;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.JavaNames;
import io.splitwright.cli.source.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The components of one record, as they are gathered. */
final class Members {
    private static final int PART_SIZE = 100;

    private final List<Member> all = new ArrayList<>();
    private final Map<Item, String> keys;

    private final JavaNames names;
    private final List<String> comments = new ArrayList<>();
    private int gap;

    Members() {
        this(Map.of());
    }

    private Members(Map<Item, String> outerKeys) {
        this.keys = new HashMap<>(outerKeys);
        this.names = new JavaNames(outerKeys.values().toArray(String[]::new));
    }

    /** Those of a record within this one, which hide none of its counts and tags. */
    Members inner() {
        return new Members(keys);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    void skip(int size) {
        gap += size;
    }

    /** The room that lies in no component yet. */
    int gap() {
        return gap;
    }

    /** Says something above the next component. */
    void comment(String text) {
        comments.add(text);
    }

    Member add(String cobolName, Member member) {
        member.name = names.component(cobolName, "field");
        member.before = gap;
        member.comments.addAll(0, comments);
        comments.clear();
        gap = 0;
        all.add(member);
        return member;
    }

    /** Adds a count or a tag. */
    void addKey(Item item, Member member) {
        add(item.name, member).isPinned = true;
        keys.put(item, member.name);
    }

    /** The name of a count or a tag, which may be in a record around this one. */
    Optional<String> key(Item item) {
        return Optional.ofNullable(keys.get(item));
    }

    /** Puts them in their record; where they are too many for Java, runs of them go in further records. */
    SourceType into(SourceType record, boolean isText, Supplier<SourceType> newPart) {
        if (!all.isEmpty()) {
            all.get(all.size() - 1).after += gap;
        }
        boolean fits = all.stream()
                        .mapToInt(member -> member.toComponent(isText).slots())
                        .sum()
                <= SourceType.MAX_SLOTS;
        if (!fits) {
            record.comment("Java allows a record only so many components, so they lie in parts.");
        }
        for (int i = 0; i < all.size(); ) {
            if (fits || all.get(i).isPinned) {
                record.add(all.get(i++).toComponent(isText));
                continue;
            }
            SourceType part = newPart.get();
            for (int end = Math.min(all.size(), i + PART_SIZE); i < end && !all.get(i).isPinned; i++) {
                part.add(all.get(i).toComponent(isText));
            }
            Member holder = new Member(Code.verbatim(part.name()));
            holder.name = names.component(part.name(), "part");
            record.add(holder.toComponent(isText));
        }
        UsageError.require(
                record.slots() <= SourceType.MAX_SLOTS,
                record.name() + " has more fields than Java allows. Put some in a group of the copybook.");
        return record;
    }
}
