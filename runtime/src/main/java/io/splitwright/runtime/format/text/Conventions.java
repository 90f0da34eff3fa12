package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Settles the decimal mark, the grouping and the date order of each column from a file's first records. Every piece of
 * the file is shown the same records, so all agree. A later cell that contradicts its column is a bad one.
 */
public final class Conventions {
    private final Map<TextField, NumberVotes> numbers = new LinkedHashMap<>();
    private final Map<TextField, DateVotes> dates = new LinkedHashMap<>();

    /** Adds a column, if its type and the declaration leave anything open. */
    public void add(TextField column, TextType type) {
        if (type.convention == TextType.Convention.DATE) {
            dates.put(column, new DateVotes());
        } else if (type.convention != TextType.Convention.NONE && !column.declaredMark.groups) {
            numbers.put(column, new NumberVotes(type.convention == TextType.Convention.WHOLE_NUMBER));
        }
    }

    public boolean has(TextField column) {
        return numbers.containsKey(column) || dates.containsKey(column);
    }

    public boolean isEmpty() {
        return numbers.isEmpty() && dates.isEmpty();
    }

    /** Takes in the cell at which a column stands. */
    public void see(TextField column) {
        NumberVotes number = numbers.get(column);
        DateVotes date = dates.get(column);
        if ((number == null && date == null) || column.isAbsent()) {
            return;
        }
        PlainText text;
        try {
            text = column.plain();
        } catch (BadRecordException e) {
            return; // The piece that owns the record reports it.
        }
        if (number != null) {
            number.add(text);
        } else if (date != null) {
            date.add(text);
        }
    }

    /** Whether further records could settle a column that these have not. */
    public boolean wantsMore() {
        return numbers.values().stream().anyMatch(NumberVotes::wantsMore)
                || dates.values().stream().anyMatch(DateVotes::wantsMore);
    }

    /** Puts the spelling of each column that the records have shown anything of. */
    public void describe(String scope, Map<String, String> spellings) {
        byName(scope).forEach((name, column) -> {
            if (dates.containsKey(column) && column.dateOrder != DateOrder.UNSETTLED) {
                spellings.put(name, column.dateOrder.name());
            } else if (numbers.containsKey(column)
                    && (column.decimalMark != column.declaredMark
                            || (column.decimalMark == DecimalMark.LIKELY_POINT && !column.assumesMark))) {
                spellings.put(name, column.decimalMark.name());
            }
        });
    }

    /** The inverse of {@link #describe}. */
    public void adopt(String scope, Map<String, String> spellings) {
        byName(scope).forEach((name, column) -> {
            String spelling = spellings.get(name);
            for (DateOrder order : DateOrder.values()) {
                column.dateOrder = order.name().equals(spelling) ? order : column.dateOrder;
            }
            for (DecimalMark mark : DecimalMark.values()) {
                if (mark.name().equals(spelling) && numbers.containsKey(column)) {
                    column.decimalMark = mark;
                    column.assumesMark = false;
                }
            }
        });
    }

    /** The fields of nested records may share a name. */
    private Map<String, TextField> byName(String scope) {
        Map<String, TextField> named = new LinkedHashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        Stream.concat(numbers.keySet().stream(), dates.keySet().stream()).forEach(column -> {
            int count = seen.merge(column.name, 1, Integer::sum);
            named.put(scope + column.name.replace("\"", "") + (count == 1 ? "" : " " + count), column);
        });
        return named;
    }

    /** Gives each column its conventions. */
    public void settle() {
        Set<Character> shown = numbers.values().stream()
                .flatMap(votes -> votes.mark().stream())
                .collect(Collectors.toSet());
        numbers.forEach((column, votes) -> {
            column.decimalMark = votes.settle(column.declaredMark, shown);
            column.assumesMark = shown.isEmpty() && column.decimalMark == DecimalMark.LIKELY_POINT;
        });
        dates.forEach((column, votes) -> column.dateOrder = votes.settle());
    }
}
