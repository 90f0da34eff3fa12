package io.splitwright.runtime.format.table;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list or an array. Its cell is a {@code List} of its elements' cells. */
public final class ArrayColumn extends TableColumn {
    private final TableColumn element;
    /** The element class of a Java array, or null for a list. */
    private final @Nullable Class<?> arrayOf;

    ArrayColumn(String path, Absence absence, TableColumn element, @Nullable Class<?> arrayOf) {
        super(path, absence);
        this.element = element;
        this.arrayOf = arrayOf;
    }

    public TableColumn element() {
        return element;
    }

    /** The elements of a value that is present, as they are. */
    public List<?> elementsOf(Object value) {
        if (value instanceof List<?> list) {
            return list;
        }
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) {
            elements.add(Array.get(value, i));
        }
        return elements;
    }

    @Override
    public List<@Nullable Object> cellOf(Object value) {
        List<@Nullable Object> cells = new ArrayList<>();
        for (Object each : elementsOf(value)) {
            cells.add(element.toCell(each));
        }
        return cells;
    }

    @Override
    Object valueOf(Object cell) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Object each : (List<?>) cell) {
            values.add(element.fromCell(each));
        }
        if (arrayOf == null) {
            return Collections.unmodifiableList(values);
        }
        Object array = Array.newInstance(arrayOf, values.size());
        for (int i = 0; i < values.size(); i++) {
            Array.set(array, i, values.get(i));
        }
        return array;
    }
}
