package io.splitwright.parquet;

import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * A table's column in Parquet's terms. It puts a value into a row, and later takes it from there to its leaf
 * columns, with its repetition and definition levels.
 */
abstract class ParquetField {
    private final TableColumn column;
    private final boolean optional;

    /** Its leaves are those from this index on, among all of the file. */
    final int firstLeaf;

    ParquetField(TableColumn column, int firstLeaf) {
        this.column = column;
        this.optional = column.nullable();
        this.firstLeaf = firstLeaf;
    }

    /** Takes how many lists enclose the column, and the paths of those that the file leaves out. */
    private static ParquetField of(TableColumn column, int firstLeaf, int lists, Set<String> leftOut) {
        if (column instanceof ValueColumn value) {
            return new ValueField(value, firstLeaf);
        } else if (column instanceof ArrayColumn array) {
            return new Repeated(array, firstLeaf, lists + 1, leftOut);
        }
        Group group = new Group((StructColumn<?>) column, firstLeaf, lists, leftOut);
        return group.leaves() == 0 ? new Mark(column, firstLeaf) : group;
    }

    abstract int leaves();

    abstract Type type(String name, Repetition repetition);

    abstract void putPresent(Object value, PlainBytes row);

    abstract void writePresent(ByteBuffer row, Leaf[] leaves, int repetition, int definition);

    final Type type(String name) {
        return type(name, optional ? Repetition.OPTIONAL : Repetition.REQUIRED);
    }

    @SuppressWarnings("NullAway") // Only a primitive is not optional.
    final void put(@Nullable Object component, PlainBytes row) {
        if (!optional) {
            putPresent(component, row);
            return;
        }
        Object value = column.present(component);
        row.putBoolean(value != null);
        if (value != null) {
            putPresent(value, row);
        }
    }

    final void write(ByteBuffer row, Leaf[] leaves, int repetition, int definition) {
        if (optional && row.get() == 0) {
            writeNulls(leaves, repetition, definition);
        } else {
            writePresent(row, leaves, repetition, optional ? definition + 1 : definition);
        }
    }

    final void writeNulls(Leaf[] leaves, int repetition, int definition) {
        for (int i = leaves() - 1; i >= 0; i--) {
            leaves[firstLeaf + i].putNull(repetition, definition);
        }
    }

    /** For a component of the outermost record: takes its values straight to the leaves. */
    Projection.Slot slot(Leaf[] leaves, Consumer<IllegalArgumentException> refusals) {
        PlainBytes row = new PlainBytes();
        return component -> {
            row.size = 0;
            try {
                put(component, row);
                write(PlainBytes.over(row.bytes, row.size), leaves, 0, 0);
            } catch (IllegalArgumentException e) {
                refusals.accept(e);
            }
        };
    }

    /** A record. */
    static final class Group extends ParquetField {
        private final StructColumn<?> struct;
        private final int[] components;
        private final ParquetField[] members;
        private final int leaves;

        Group(StructColumn<?> struct, int firstLeaf, int lists, Set<String> leftOut) {
            super(struct, firstLeaf);
            this.struct = struct;
            this.components = IntStream.range(0, struct.size())
                    .filter(i -> !leftOut.contains(struct.member(i).path()))
                    .toArray();
            this.members = new ParquetField[components.length];
            int next = firstLeaf;
            for (int i = 0; i < members.length; i++) {
                members[i] = of(struct.member(components[i]), next, lists, leftOut);
                next += members[i].leaves();
            }
            this.leaves = next - firstLeaf;
        }

        Projection projection(Leaf[] targets, Consumer<IllegalArgumentException> refusals) {
            Projection.@Nullable Slot[] slots = new Projection.Slot[struct.size()];
            for (int i = 0; i < members.length; i++) {
                slots[components[i]] = members[i].slot(targets, refusals);
            }
            return new Projection(slots);
        }

        void project(Object record, Projection out) {
            for (int component : components) {
                out.at(component).put(struct.component(record, component));
            }
        }

        List<Type> types() {
            return IntStream.range(0, members.length)
                    .mapToObj(i -> members[i].type(struct.name(components[i])))
                    .toList();
        }

        @Override
        int leaves() {
            return leaves;
        }

        @Override
        Type type(String name, Repetition repetition) {
            return Types.buildGroup(repetition)
                    .addFields(types().toArray(Type[]::new))
                    .named(name);
        }

        @Override
        void putPresent(Object record, PlainBytes row) {
            for (int i = 0; i < members.length; i++) {
                members[i].put(struct.component(record, components[i]), row);
            }
        }

        @Override
        void writePresent(ByteBuffer row, Leaf[] leaves, int repetition, int definition) {
            for (ParquetField member : members) {
                member.write(row, leaves, repetition, definition);
            }
        }
    }

    /** A list, in the three levels that Parquet prescribes. */
    private static final class Repeated extends ParquetField {
        private final ArrayColumn array;
        private final ParquetField element;
        private final int level;

        Repeated(ArrayColumn array, int firstLeaf, int level, Set<String> leftOut) {
            super(array, firstLeaf);
            this.array = array;
            this.element = of(array.element(), firstLeaf, level, leftOut);
            this.level = level;
        }

        @Override
        int leaves() {
            return element.leaves();
        }

        @Override
        Type type(String name, Repetition repetition) {
            return Types.buildGroup(repetition)
                    .as(LogicalTypeAnnotation.listType())
                    .addField(Types.repeatedGroup()
                            .addField(element.type("element"))
                            .named("list"))
                    .named(name);
        }

        @Override
        void putPresent(Object value, PlainBytes row) {
            Object[] elements = array.elementsOf(value).toArray();
            row.putInt(elements.length);
            for (Object each : elements) {
                element.put(each, row);
            }
        }

        @Override
        void writePresent(ByteBuffer row, Leaf[] leaves, int repetition, int definition) {
            int size = row.getInt();
            if (size == 0) {
                writeNulls(leaves, repetition, definition);
            }
            for (int i = 0; i < size; i++) {
                element.write(row, leaves, i == 0 ? repetition : level, definition + 1);
            }
        }
    }

    /** A record without columns, which is true where it is present. Parquet has no empty group. */
    private static final class Mark extends ParquetField {
        Mark(TableColumn column, int firstLeaf) {
            super(column, firstLeaf);
        }

        @Override
        int leaves() {
            return 1;
        }

        @Override
        Type type(String name, Repetition repetition) {
            return Types.primitive(PrimitiveTypeName.BOOLEAN, repetition).named(name);
        }

        @Override
        void putPresent(Object value, PlainBytes row) {}

        @Override
        void writePresent(ByteBuffer row, Leaf[] leaves, int repetition, int definition) {
            leaves[firstLeaf].begin(repetition);
            leaves[firstLeaf].values.putBoolean(true);
        }
    }
}
