package io.splitwright.spark;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * A list or an array.
 *
 * @param arrayOf the element class of a Java array, or null for a list
 */
record ArrayColumn(
        String name, ColumnType element, @Nullable Class<?> arrayOf) implements ColumnType {
    @Override
    public DataType type() {
        return DataTypes.createArrayType(element.type(), holdsNulls());
    }

    @Override
    public Object write(Object value) {
        @Nullable Object[] cells = value instanceof List<?> list ? list.toArray(new Object[0]) : boxed(value);
        for (int i = 0; i < cells.length; i++) {
            Object item = cells[i];
            cells[i] = item == null ? null : element.write(item);
        }
        return new GenericArrayData(cells);
    }

    @Override
    public Reader reader(DataType actual) {
        if (!(actual instanceof ArrayType array)) {
            throw Mismatch.of(name, actual, type());
        }
        CellReader cells = new CellReader(name, element, array.elementType(), holdsNulls());
        Class<?> elementClass = arrayOf;
        return elementClass == null
                ? cell -> readList((ArrayData) cell, cells)
                : cell -> readArray((ArrayData) cell, cells, elementClass);
    }

    private boolean holdsNulls() {
        return arrayOf == null || !arrayOf.isPrimitive();
    }

    private static @Nullable Object[] boxed(Object array) {
        @Nullable Object[] items = new Object[Array.getLength(array)];
        for (int i = 0; i < items.length; i++) {
            items[i] = Array.get(array, i);
        }
        return items;
    }

    private static List<?> readList(ArrayData data, CellReader cells) {
        List<@Nullable Object> items = new ArrayList<>(data.numElements());
        for (int i = 0; i < data.numElements(); i++) {
            items.add(cells.read(data, i));
        }
        return Collections.unmodifiableList(items);
    }

    private static Object readArray(ArrayData data, CellReader cells, Class<?> elementClass) {
        Object items = Array.newInstance(elementClass, data.numElements());
        for (int i = 0; i < data.numElements(); i++) {
            Array.set(items, i, cells.read(data, i));
        }
        return items;
    }
}
