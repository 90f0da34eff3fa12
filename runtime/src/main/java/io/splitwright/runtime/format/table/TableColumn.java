package io.splitwright.runtime.format.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A component as a column. It turns values into cells and back, exactly, or throws an {@code IllegalArgumentException}
 * that names the column. It has codecs and converters of its own, so it serves one thread.
 */
public abstract sealed class TableColumn permits ValueColumn, ArrayColumn, StructColumn {
    /** What a null cell stands for. */
    enum Absence {
        IMPOSSIBLE,
        NULL,
        EMPTY_OPTIONAL
    }

    private final String path;
    private final Absence absence;

    TableColumn(String path, Absence absence) {
        this.path = path;
        this.absence = absence;
    }

    /** The component's name, after those of the components that enclose it, with dots between. */
    public final String path() {
        return path;
    }

    public final boolean nullable() {
        return absence != Absence.IMPOSSIBLE;
    }

    /** The value itself, out of any {@code Optional}; null if there is none. */
    public final @Nullable Object present(@Nullable Object component) {
        return absence == Absence.EMPTY_OPTIONAL && component instanceof Optional<?> optional
                ? optional.orElse(null)
                : component;
    }

    public final @Nullable Object toCell(@Nullable Object component) {
        Object value = present(component);
        return value == null ? null : cellOf(value);
    }

    public final @Nullable Object fromCell(@Nullable Object cell) {
        if (cell != null) {
            return absence == Absence.EMPTY_OPTIONAL ? Optional.of(valueOf(cell)) : valueOf(cell);
        }
        if (absence == Absence.IMPOSSIBLE) {
            throw new IllegalArgumentException("Column " + path + " holds a null, which a primitive cannot take."
                    + " Fill or drop the nulls, or declare the component as an Optional.");
        }
        return absence == Absence.EMPTY_OPTIONAL ? Optional.empty() : null;
    }

    /** The cell of a value that {@link #present} gave. */
    public abstract Object cellOf(Object value);

    abstract Object valueOf(Object cell);
}
