package io.splitwright.cli.copybook.syntax;

import io.splitwright.cli.shell.UsageError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry of a copybook, with its clauses as the parser found them. An empty text stands for none. */
public final class Item {
    public static final String FILLER = "FILLER";

    public final int level;
    public final String name;
    public final List<Item> children = new ArrayList<>();

    /** The literals of each level 88 below it. A range has {@code THRU} between its ends. */
    public final Map<String, List<String>> conditions = new LinkedHashMap<>();

    /** The name after {@code DEPENDING ON}, and then those that qualify it. */
    public final List<String> dependingOn = new ArrayList<>();

    public List<String> values = List.of();
    public String picture = "";
    public String usage = "";
    public String sign = "";
    public String redefines = "";
    public int occurs;
    public boolean isUnsigned;
    public boolean isSynchronized;
    public boolean isJustified;
    public boolean isBlankWhenZero;

    private final String place;
    private final @Nullable Item parent;

    /** A child takes over the clauses that a group gives to all its fields. */
    public Item(int level, String name, String place, @Nullable Item parent) {
        this.level = level;
        this.name = name;
        this.place = place;
        this.parent = parent;
        if (parent != null) {
            parent.children.add(this);
            usage = parent.usage;
            sign = parent.sign;
            isSynchronized = parent.isSynchronized;
        }
    }

    public boolean isFiller() {
        return name.equalsIgnoreCase(FILLER);
    }

    /** Whether it has this name, in which an underscore may stand for a hyphen. */
    public boolean isNamed(String other) {
        return name.replace('_', '-').equalsIgnoreCase(other.replace('_', '-'));
    }

    /** Whether it has the first name, and lies in groups that have the others. */
    public boolean isNamed(List<String> qualified) {
        return isNamed(qualified.get(0))
                && qualified.stream().skip(1).allMatch(group -> groups().anyMatch(each -> each.isNamed(group)));
    }

    /** The groups around it, from the inside out. */
    public Stream<Item> groups() {
        return Stream.iterate(parent, Objects::nonNull, each -> Objects.requireNonNull(each).parent);
    }

    public boolean isWithin(Item other) {
        return equals(other) || groups().anyMatch(other::equals);
    }

    public UsageError error(String problem) {
        return new UsageError(place + ": " + name + " " + problem);
    }
}
