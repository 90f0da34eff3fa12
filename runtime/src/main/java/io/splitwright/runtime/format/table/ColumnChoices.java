package io.splitwright.runtime.format.table;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The types that are chosen for columns in place of the default ones.
 *
 * @param byPath a user's choices, by each column's dotted name
 * @param lacking the decimal, date and time types that an engine does not have, whose columns are text
 */
public record ColumnChoices(Map<String, Choice> byPath, Set<SqlType> lacking) {
    public static final ColumnChoices NONE = new ColumnChoices(Map.of(), Set.of());

    /** Such as {@code fare decimal(8,2), stop.time string}. */
    public static final Setting<ColumnChoices> SETTING =
            new Setting<>("splitwright.column.types", ColumnChoices::parse);

    /** Is set where several outputs share {@link #SETTING}, and each name has been found in one of them. */
    public static final String SHARED = "splitwright.job.output.shared.columns";

    private static final Pattern ONE = Pattern.compile(
            "\\s*(\\S+)\\s+(?:string|decimal\\s*\\(\\s*(\\d{1,9})\\s*,\\s*(\\d{1,9})\\s*\\))\\s*(?:,|$)",
            Pattern.CASE_INSENSITIVE);

    /** A decimal, or text if the precision is 0. */
    public record Choice(int precision, int scale) {
        public static final Choice TEXT = new Choice(0, 0);

        public static Choice decimal(String column, int precision, int scale) {
            if (precision < 1 || precision > NumberCells.MOST_DIGITS || scale < 0 || scale > precision) {
                throw new IllegalArgumentException("Column " + column + " cannot be decimal(" + precision + "," + scale
                        + "): a decimal has 1 to 38 digits, of which 0 to all follow the point");
            }
            return new Choice(precision, scale);
        }

        @Override
        public String toString() {
            return precision == 0 ? "string" : "decimal(" + precision + "," + scale + ")";
        }
    }

    public ColumnChoices {
        byPath = Map.copyOf(byPath);
        lacking = Set.copyOf(lacking);
    }

    public static ColumnChoices of(Settings settings) {
        return SETTING.get(settings, NONE);
    }

    private static ColumnChoices parse(String text) {
        ColumnChoices choices = NONE;
        Matcher one = ONE.matcher(text);
        for (int at = 0; at < text.length(); at = one.end()) {
            if (!one.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException("it must be a list such as \"fare decimal(8,2), paid string\"");
            }
            choices = choices.with(
                    one.group(1),
                    one.group(2) == null
                            ? Choice.TEXT
                            : Choice.decimal(
                                    one.group(1), Integer.parseInt(one.group(2)), Integer.parseInt(one.group(3))));
        }
        return choices;
    }

    public ColumnChoices with(String path, Choice choice) {
        Map<String, Choice> more = new HashMap<>(byPath);
        more.put(path, choice);
        return new ColumnChoices(more, lacking);
    }

    /** The choices that concern a record's components. */
    public ColumnChoices within(RecordSchema<?> schema) {
        Map<String, Choice> own = new HashMap<>(byPath);
        own.keySet()
                .removeIf(path ->
                        schema.fields().stream().noneMatch(field -> (path + ".").startsWith(field.name() + ".")));
        return new ColumnChoices(own, lacking);
    }

    /** For an engine that has none of these types. */
    public ColumnChoices without(SqlType... types) {
        return new ColumnChoices(byPath, Set.of(types));
    }

    /** The user's choices, as the setting spells them. */
    public String spelled() {
        return byPath.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .sorted()
                .collect(Collectors.joining(", "));
    }
}
