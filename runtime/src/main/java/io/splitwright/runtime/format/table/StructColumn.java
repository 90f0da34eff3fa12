package io.splitwright.runtime.format.table;

import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A record: a whole row, or a struct within one. Its cell is an {@code Object[]} of its members' cells. A sealed type has
 * a member for each of its records, and all but one of them are null.
 *
 * @param <T> the record type
 */
public final class StructColumn<T> extends TableColumn {
    private final RecordSchema<T> schema;
    private final List<TableColumn> members;

    StructColumn(String path, Absence absence, RecordSchema<T> schema, List<TableColumn> members) {
        super(path, absence);
        this.schema = schema;
        this.members = List.copyOf(members);
    }

    public int size() {
        return members.size();
    }

    public String name(int index) {
        return schema.fields().get(index).name();
    }

    public TableColumn member(int index) {
        return members.get(index);
    }

    /** One component of a record, as it is. */
    public @Nullable Object component(Object record, int index) {
        return schema.fields().get(index).get(schema.type().cast(record));
    }

    /** Where a member stands among an engine's names. Letter case is ignored, unless it is all that tells two apart. */
    public OptionalInt positionAmong(List<String> names, int index) {
        int[] found = matching(names, name(index)::equals);
        found = found.length > 0 ? found : matching(names, name(index)::equalsIgnoreCase);
        if (found.length > 1) {
            throw new IllegalArgumentException(
                    "There is more than one column " + member(index).path() + " among " + names
                            + ". Select one column for each component of the record.");
        }
        return IntStream.of(found).findFirst();
    }

    private static int[] matching(List<String> names, Predicate<String> test) {
        return IntStream.range(0, names.size())
                .filter(i -> test.test(names.get(i)))
                .toArray();
    }

    @Override
    public @Nullable Object[] cellOf(Object record) {
        @Nullable Object[] cells = new Object[members.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = members.get(i).toCell(component(record, i));
        }
        return cells;
    }

    /** Builds a record from the cell of each member. */
    public T recordOf(@Nullable Object[] cells) {
        @Nullable Object[] values = new Object[cells.length];
        for (int i = 0; i < cells.length; i++) {
            values[i] = members.get(i).fromCell(cells[i]);
        }
        try {
            return schema.constructor().apply(values);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("A " + schema.type().getName() + " refused its values: " + e, e);
        }
    }

    @Override
    Object valueOf(Object cell) {
        return recordOf((@Nullable Object[]) cell);
    }
}
