package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line that may be the header, as one grammar reads it.
 *
 * @param places the cells that hold each {@linkplain ColumnNames#key name}
 * @param found how many of the record's columns it names
 * @param spaces how many delimiters a space follows
 * @param tight how many delimiters anything else follows
 * @param quotesOnlyFirst whether its first cell alone is quoted, which is how a record like a header is written
 * @param size its bytes, with its end
 */
record HeaderLine(
        Grammar grammar,
        List<String> names,
        Map<String, List<Integer>> places,
        long found,
        int spaces,
        int tight,
        boolean quotesOnlyFirst,
        long size) {
    static final int MAX_COLUMNS = 100_000;

    /** Takes the row that {@code row} has just framed. */
    static HeaderLine of(Window in, RowScanner row, Grammar grammar, Columns columns) throws FramingException {
        if (in.recordSize() > in.maxRecordSize() + Window.MAX_FRAMING || row.cells() > MAX_COLUMNS) {
            throw new FramingException("the file starts with a line of " + in.recordSize() + " bytes and " + row.cells()
                    + " cells, which is over the limit for a header (maxRecordSize, and " + MAX_COLUMNS + " columns)");
        }
        Cells cells = new Cells(grammar);
        TextField field = cells.newField("the header");
        List<String> names = new ArrayList<>();
        Map<String, List<Integer>> places = new HashMap<>();
        int spaces = 0;
        int tight = 0;
        boolean quotesOnlyFirst = true;
        for (int i = 0; i < row.cells(); i++) {
            int start = in.from() + row.start(i);
            int end = in.from() + row.end(i);
            quotesOnlyFirst &= (i == 0) == (start < end && grammar.kind(in.bytes()[start]) == Grammar.QUOTE);
            cells.startRow();
            cells.load(field, in.bytes(), start, end);
            names.add(field.show());
            places.computeIfAbsent(ColumnNames.key(names.get(i)), key -> new ArrayList<>())
                    .add(i);
            if (i > 0 && start < end && grammar.kind(in.bytes()[start]) == Grammar.SPACE) {
                spaces++;
            } else if (i > 0 && start < end) {
                tight++;
            }
        }
        long found = columns.used.stream()
                .filter(column -> places.containsKey(column.key()))
                .count();
        return new HeaderLine(grammar, names, places, found, spaces, tight, quotesOnlyFirst, in.recordSize());
    }

    static String list(Stream<String> names) {
        List<String> all = names.toList();
        return all.stream().limit(30).map(Excerpts::quote).collect(Collectors.joining(", "))
                + (all.size() > 30 ? ", ..." : "");
    }

    boolean isBlank() {
        return names.stream().allMatch(String::isBlank);
    }

    boolean beats(@Nullable HeaderLine other) {
        return other == null || found > other.found || (found == other.found && names.size() > other.names.size());
    }
}
