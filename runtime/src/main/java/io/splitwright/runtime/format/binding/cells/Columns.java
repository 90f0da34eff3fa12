package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The columns that a record uses, in the order in which they are written. Immutable. */
public final class Columns {
    /** What an empty cell means. */
    enum Empty {
        ERROR,
        EMPTY_TEXT,
        ABSENT,
        /** Absent, unless it is quoted. */
        ABSENT_TEXT
    }

    /**
     * A column, and its position in a file that has no header or that is being written.
     *
     * @param occurrence which of the header's columns of that name it is, from 1, or 0 for the only one
     */
    record Column(
            String name,
            String key,
            int position,
            TextType type,
            int occurrence,
            boolean mayBeMissing,
            List<String> ownNullTexts) {
        /** The first is written. */
        List<String> nullTexts(Dialect dialect) {
            return Stream.concat(ownNullTexts.stream(), dialect.nullTexts().stream())
                    .toList();
        }

        Empty empty() {
            if (type.mayBeAbsent()) {
                return type.isText() ? Empty.ABSENT_TEXT : Empty.ABSENT;
            }
            return type.equals(TextType.STRING) ? Empty.EMPTY_TEXT : Empty.ERROR;
        }

        String label() {
            return "column " + Excerpts.quote(name) + (occurrence > 1 ? " no. " + occurrence : "");
        }
    }

    final List<Column> used;
    final int width;
    final boolean hasLists;

    /** The keys of several columns that only their exact spelling tells apart. */
    final Set<String> sharedKeys = new HashSet<>();

    final Set<String> keys = new HashSet<>();

    private Columns(List<Column> used, int width, boolean hasLists) {
        this.hasLists = hasLists;
        this.used = used;
        this.width = width;
        Set<String> names = new HashSet<>();
        for (Column column : used) {
            if (names.add(column.name) && !keys.add(column.key)) {
                sharedKeys.add(column.key);
            }
        }
    }

    public static Columns start() {
        return new Columns(List.of(), 0, false);
    }

    public Columns add(String name, TextType type) {
        return add(name, type, 0, false);
    }

    /** Takes the attributes of a {@code @Column}. */
    public Columns add(String name, TextType type, int occurrence, boolean mayBeMissing, String... nullTexts) {
        List<Column> more = new ArrayList<>(used);
        more.add(new Column(name, ColumnNames.key(name), width, type, occurrence, mayBeMissing, List.of(nullTexts)));
        return new Columns(List.copyOf(more), width + 1, hasLists);
    }

    /** Columns that no component uses. */
    public Columns unused(int count) {
        return new Columns(used, width + count, hasLists);
    }

    /** Says that a column holds one of Hive's lists. */
    public Columns withLists() {
        return new Columns(used, width, true);
    }

    /**
     * Whether a row of nothing but delimiters and spaces, with the right number of cells, is a record. Spreadsheets
     * leave such rows below a table, so under a header it is one only where every component may be absent.
     */
    boolean keepsBlankRow(Dialect dialect, int cells, int length) {
        if (dialect.keepEmptyRows() || length == 0) {
            return dialect.keepEmptyRows();
        }
        if (cells == 1) {
            return used.get(0).empty() == Empty.EMPTY_TEXT || used.get(0).empty() == Empty.ABSENT_TEXT;
        }
        return used.stream()
                .allMatch(column -> dialect.header() ? column.type.mayBeAbsent() : column.empty() != Empty.ERROR);
    }

    /** These columns, each able to refuse a cell: the converters belong to a reader. */
    Columns convertedBy(Map<Integer, FieldConverter<?>> converters) {
        List<Column> all = new ArrayList<>(used);
        converters.forEach((index, converter) -> {
            Column column = used.get(index);
            all.set(
                    index,
                    new Column(
                            column.name,
                            column.key,
                            column.position,
                            column.type.convertedBy(converter),
                            column.occurrence,
                            column.mayBeMissing,
                            column.ownNullTexts));
        });
        return new Columns(List.copyOf(all), width, hasLists);
    }
}
