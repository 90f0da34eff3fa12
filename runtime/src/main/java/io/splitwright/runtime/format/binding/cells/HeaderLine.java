package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line that may be the header, as one grammar reads it.
 *
 * @param places the cells that hold each {@linkplain ColumnNames#key name}
 * @param matches the cells that fit each of the record's columns
 * @param found how many of the record's columns it names
 * @param isComplete whether it names all that may not be missing
 * @param spaces how many delimiters a space follows
 * @param tight how many delimiters anything else follows
 * @param quotesOnlyFirst whether its first cell alone is quoted, which is how a record like a header is written
 * @param size its bytes, with its end
 */
record HeaderLine(
        Grammar grammar,
        List<String> names,
        Map<String, List<Integer>> places,
        List<List<Integer>> matches,
        long found,
        boolean isComplete,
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
        List<List<Integer>> matches = match(names, places, columns);
        long found = matches.stream().filter(match -> !match.isEmpty()).count();
        boolean isComplete = found > 0
                && IntStream.range(0, matches.size())
                        .allMatch(i ->
                                !matches.get(i).isEmpty() || columns.used.get(i).mayBeMissing());
        return new HeaderLine(
                grammar, names, places, matches, found, isComplete, spaces, tight, quotesOnlyFirst, in.recordSize());
    }

    /** Punctuation counts only where it tells columns apart, and so does the exact spelling. */
    private static List<List<Integer>> match(List<String> names, Map<String, List<Integer>> places, Columns columns) {
        Map<String, List<Integer>> byLetters = new HashMap<>();
        places.forEach((key, cells) -> {
            if (!columns.keys.contains(key)) {
                byLetters
                        .computeIfAbsent(ColumnNames.letters(key), unused -> new ArrayList<>())
                        .addAll(cells);
            }
        });
        List<List<Integer>> matches = new ArrayList<>();
        for (Columns.Column column : columns.used) {
            List<Integer> fits = places.getOrDefault(column.key(), byLetters.getOrDefault(column.key(), List.of()));
            List<Integer> exact = fits.stream()
                    .filter(cell -> names.get(cell).equals(column.name()))
                    .toList();
            if (columns.sharedKeys.contains(column.key()) || (exact.size() == 1 && column.occurrence() == 0)) {
                fits = exact;
            }
            matches.add(
                    column.occurrence() == 0
                            ? fits
                            : fits.stream()
                                    .sorted()
                                    .skip(column.occurrence() - 1L)
                                    .limit(1)
                                    .toList());
        }
        return matches;
    }

    /** How many bytes of a line are the header's prefix and the spaces after it, or -1 if it has no such prefix. */
    static int prefixSize(Grammar grammar, byte[] bytes, int from, int to) {
        Dialect dialect = grammar.dialect;
        byte[] prefix = dialect.headerPrefix().getBytes(grammar.charset);
        int end = from + prefix.length;
        if (end > to
                || !Arrays.equals(bytes, from, end, prefix, 0, prefix.length)
                || (dialect.comment().length() > dialect.headerPrefix().length()
                        && grammar.startsComment(bytes, from, to))) {
            return -1;
        }
        byte space = " ".getBytes(grammar.charset)[0];
        while (end < to && bytes[end] == space) {
            end++;
        }
        return end - from;
    }

    /** Its cells, without an empty one after a trailing delimiter. */
    int width() {
        return names.size()
                - (grammar.dialect.trailingDelimiter()
                                && names.get(names.size() - 1).isBlank()
                        ? 1
                        : 0);
    }

    static String list(Stream<String> names) {
        List<String> all = names.toList();
        return all.stream().limit(30).map(Excerpts::quote).collect(Collectors.joining(", "))
                + (all.size() > 30 ? ", ..." : "");
    }

    /** Whether it names a column only once its punctuation is dropped. */
    boolean isLoose(Columns columns) {
        return matches.stream()
                .flatMap(List::stream)
                .anyMatch(cell -> !columns.keys.contains(ColumnNames.key(names.get(cell))));
    }

    boolean isBlank() {
        return names.stream().allMatch(String::isBlank);
    }

    boolean beats(@Nullable HeaderLine other) {
        if (other != null && isComplete != other.isComplete) {
            return isComplete;
        }
        return other == null || found > other.found || (found == other.found && names.size() > other.names.size());
    }
}
