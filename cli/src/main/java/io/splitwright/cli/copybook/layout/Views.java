package io.splitwright.cli.copybook.layout;

import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Node.Overlay;
import io.splitwright.cli.copybook.layout.Node.Table;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.syntax.Item;
import io.splitwright.cli.shell.UsageError;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which view of each {@code REDEFINES} is read, and how many elements a table has that depends on a text. */
public final class Views {
    /** The tag of all records that no other tag names. */
    public static final String OTHERWISE = "*";

    private static final Pattern HEX = Pattern.compile("[xX]['\"](\\p{XDigit}{2})+['\"]");

    /**
     * Views that a field chooses among.
     *
     * @param byTag the view for each of its values, a text without its padding or a number without leading zeros
     * @param origin where this was found, or nothing if an option said it
     */
    public record Tagging(Field field, Map<String, Node> byTag, String origin) {}

    private final Node root;
    private final Charset charset;
    private final IdentityHashMap<Overlay, Node> chosen = new IdentityHashMap<>();
    private final IdentityHashMap<Overlay, Node> firsts = new IdentityHashMap<>();
    private final IdentityHashMap<Overlay, Tagging> taggings = new IdentityHashMap<>();
    private final IdentityHashMap<Table, Map<String, Integer>> counts = new IdentityHashMap<>();

    public Views(Node root, Charset charset) {
        this.root = root;
        this.charset = charset;
    }

    public Views with(Overlay overlay, Node view) {
        Views copy = copy();
        copy.taggings.remove(overlay);
        copy.chosen.put(overlay, view);
        return copy;
    }

    public Views with(Overlay overlay, Tagging tagging) {
        Views copy = copy();
        copy.taggings.put(overlay, tagging);
        return copy;
    }

    private Views copy() {
        Views copy = new Views(root, charset);
        copy.chosen.putAll(chosen);
        copy.taggings.putAll(taggings);
        copy.counts.putAll(counts);
        return copy;
    }

    public Optional<Tagging> tagging(Overlay overlay) {
        return Optional.ofNullable(taggings.get(overlay));
    }

    /** Whether nothing has said which view to read. */
    public boolean isOpen(Overlay overlay) {
        return !chosen.containsKey(overlay) && !taggings.containsKey(overlay);
    }

    /** The one view that is read where no tag chooses: the first that something needs, or else that has a name. */
    public Node view(Overlay overlay) {
        return chosen.containsKey(overlay) ? chosen.get(overlay) : firsts.computeIfAbsent(overlay, this::first);
    }

    private Node first(Overlay overlay) {
        List<Item> needed = Stream.of(
                        root.all(Table.class)
                                .filter(table -> !overlay.holds(table.item()))
                                .flatMap(table -> table.counter().stream())
                                .map(Field::item),
                        taggings.values().stream().map(tagging -> tagging.field.item()),
                        Stream.concat(taggings.keySet().stream(), chosen.keySet().stream())
                                .map(Overlay::item))
                .flatMap(items -> items)
                .toList();
        return Stream.concat(
                        overlay.parts().stream()
                                .filter(view -> needed.stream().anyMatch(item -> item.isWithin(view.item()))),
                        overlay.parts().stream().filter(Node::hasNamedField))
                .findFirst()
                .orElse(overlay.parts().get(0));
    }

    /** The elements that each value of a table's counter stands for, if an option gave them. */
    public Map<String, Integer> counts(Table table) {
        return counts.getOrDefault(table, Map.of());
    }

    /** Takes {@code --view NAME}. */
    public void choose(String name) {
        Overlay overlay = overlayOf(List.of(name), "--view");
        chosen.put(overlay, named(name, overlay.parts().stream()).get(0));
    }

    /** Takes {@code --tag FIELD:VALUE=VIEW,...}. */
    public void tag(String option) {
        Map<String, String> pairs = pairs(option, "--tag", "SEGMENT-ID:C=COMPANY,P=CONTACT");
        Overlay overlay = overlayOf(List.copyOf(pairs.values()), "--tag");
        String name = option.substring(0, option.indexOf(':'));
        List<Field> fields = new ArrayList<>(named(name, root.all(Field.class)));
        fields.removeIf(each -> each.item().occurs > 0
                || each.item()
                        .groups()
                        .anyMatch(group -> group.occurs > 0 && !overlay.item().isWithin(group)));
        UsageError.require(
                !fields.isEmpty(), "--tag names " + name + ", which is no field of the copybook, or lies in a table.");
        Field field = fields.stream()
                .filter(each -> each.offset() < overlay.offset() || overlay.holds(each.item()))
                .reduce((earlier, later) -> overlay.holds(earlier.item()) ? earlier : later)
                .orElse(fields.get(0));
        Map<String, Node> byTag = new LinkedHashMap<>();
        pairs.forEach((value, view) -> {
            List<String> literals = field.item().conditions.get(value.toUpperCase(Locale.ROOT));
            for (String tag : literals == null
                    ? List.of(value)
                    : literals.stream().map(this::text).toList()) {
                UsageError.require(
                        literals == null || !literals.contains("THRU"),
                        "--tag cannot take the range " + value + ". List its values.");
                byTag.put(
                        tagOf(tag, field), named(view, overlay.parts().stream()).get(0));
            }
        });
        Tagging earlier = taggings.get(overlay);
        if (earlier != null) {
            UsageError.require(
                    earlier.field.equals(field),
                    "--tag names two fields for the views of " + overlay.item().name + ". Give one.");
            earlier.byTag.putAll(byTag);
        } else {
            taggings.put(overlay, new Tagging(field, byTag, ""));
        }
    }

    /** Takes {@code --count TABLE:VALUE=COUNT,...}. */
    public void count(String option) {
        Map<String, String> pairs = pairs(option, "--count", "DETAILS:A=0,B=2");
        String name = option.substring(0, option.indexOf(':'));
        Table table = named(name, root.all(Table.class)).stream()
                .filter(each -> each.counter().isPresent())
                .findFirst()
                .orElseThrow(() -> new UsageError(
                        "--count names " + name + ", which is no table that depends on a field before it."));
        Map<String, Integer> byValue = counts.computeIfAbsent(table, unused -> new LinkedHashMap<>());
        pairs.forEach((value, count) -> {
            UsageError.require(
                    count.matches("\\d{1,9}") && Integer.parseInt(count) <= table.item().occurs,
                    "--count gives " + count + " for " + name + ", which occurs 0 to " + table.item().occurs
                            + " times.");
            byValue.put(tagOf(value, table.counter().orElseThrow()), Integer.parseInt(count));
        });
    }

    /** Takes the tags of views that each start with a field whose value the copybook gives. */
    public void tagAsDeclared() {
        for (Overlay overlay : root.all(Overlay.class)
                .filter(each -> isOpen(each) && each.item().level == 1)
                .toList()) {
            Field first = overlay.all(Field.class).findFirst().orElseThrow();
            Map<String, Node> byTag = new LinkedHashMap<>();
            boolean declared = true;
            for (Node view : overlay.parts()) {
                Field field = view.all(Field.class).findFirst().orElseThrow();
                List<String> literals = field.item().conditions.size() == 1
                        ? field.item().conditions.values().iterator().next()
                        : field.item().values;
                declared &= field.storage().equals(first.storage())
                        && field.size() <= 8
                        && literals.size() == 1
                        && literals.get(0)
                                .matches(
                                        field.storage().isWhole()
                                                ? "\\d{1," + field.storage().digits() + "}"
                                                : "['\"]\\w{1," + field.size() + "} *['\"]")
                        && (field.storage().isWhole() || field.storage().coding() == Coding.TEXT)
                        && byTag.put(tagOf(text(literals.get(0)), field), view) == null;
            }
            if (declared) {
                taggings.put(overlay, new Tagging(first, byTag, "the copybook's values"));
            }
        }
    }

    private String text(String literal) {
        if (HEX.matcher(literal).matches()) {
            return new String(HexFormat.of().parseHex(literal, 2, literal.length() - 1), charset);
        }
        return literal.replaceAll("(?i)^(SPACES?|LOW-VALUES?)$", "")
                .replaceAll("(?i)^ZERO(E?S)?$", "0")
                .replaceAll("^['\"]|['\"]$", "");
    }

    private String tagOf(String value, Field field) {
        if (value.equals(OTHERWISE)) {
            return value;
        }
        String tag = (HEX.matcher(value).matches() ? text(value) : value).replaceFirst("[ \\x00]+$", "");
        boolean fits = field.storage().isWhole()
                ? tag.matches("[-+]?0*\\d{1," + field.storage().digits() + "}")
                : field.storage().coding() == Coding.TEXT
                        && charset.newEncoder().canEncode(tag)
                        && tag.getBytes(charset).length <= field.size();
        UsageError.require(
                fits,
                field.item().name + " is PIC " + field.item().picture + ", so it cannot hold the tag " + value + ".");
        return field.storage().isWhole() ? new BigInteger(tag).toString() : tag;
    }

    private static Map<String, String> pairs(String option, String name, String example) {
        UsageError.require(
                option.matches("[^:]+:[^=,]*=[^=,]+(,[^=,]*=[^=,]+)*+"),
                name + " " + option + " is not of the form " + example + ".");
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : option.substring(option.indexOf(':') + 1).split(",", -1)) {
            String[] sides = pair.split("=", 2);
            UsageError.require(pairs.put(sides[0], sides[1].strip()) == null, name + " gives " + sides[0] + " twice.");
        }
        return pairs;
    }

    private Overlay overlayOf(List<String> names, String option) {
        return root.all(Overlay.class)
                .filter(each -> names.stream()
                        .noneMatch(name -> named(name, each.parts().stream()).isEmpty()))
                .findFirst()
                .orElseThrow(() -> {
                    List<String> all = root.all(Overlay.class)
                            .limit(20)
                            .map(each -> String.join(
                                    ", ",
                                    each.parts().stream()
                                            .map(view -> view.item().name)
                                            .toList()))
                            .toList();
                    return new UsageError(option + " names " + String.join(", ", names) + ", but "
                            + (all.isEmpty()
                                    ? "the copybook has no REDEFINES."
                                    : "the views of one place are: " + String.join("; or ", all) + "."));
                });
    }

    /** A name may follow those of its groups, as in {@code HEADER.TYPE}. A nameless view goes by a field of its own. */
    private static <T extends Node> List<T> named(String name, Stream<T> nodes) {
        List<String> qualified = new ArrayList<>(List.of(name.split("\\.", -1)));
        Collections.reverse(qualified);
        return nodes.filter(node -> node.item().isNamed(qualified)
                        || (node.item().isFiller()
                                && node.all().anyMatch(part -> part.item().isNamed(qualified))))
                .toList();
    }
}
