package io.splitwright.hive;

import io.splitwright.hive.mapred.RecordWritable;
import io.splitwright.runtime.format.table.TableColumn;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Gives a table the columns of the record that its property {@code splitwright.record} names. */
public final class RecordSerDe extends AbstractSerDe {
    private @Nullable Shape shape;

    private record Shape(RecordTable<?> table, Class<?> record, StructTypeInfo type, ObjectInspector inspector) {}

    @Override
    public void initialize(@Nullable Configuration conf, Properties table, @Nullable Properties partition)
            throws SerDeException {
        try {
            requireOurs(table, "file.inputformat", TableInputFormat.class);
            requireOurs(table, "file.outputformat", TableOutputFormat.class);
            RecordTable<?> records = RecordTable.of(
                    conf == null ? new Configuration() : conf, SerDeUtils.createOverlayedProperties(table, partition));
            StructTypeInfo type = HiveCells.typeOf(records.struct(), records.columns());
            QueryColumns.check(table, type);
            shape = new Shape(
                    records,
                    records.format().schema().type(),
                    type,
                    TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(type));
        } catch (IllegalArgumentException e) {
            throw new SerDeException(e.getMessage(), e);
        }
        super.initialize(conf, table, partition);
        if (conf instanceof JobConf job) {
            TableSettings.of(table).leaveIn(job);
        }
    }

    private static void requireOurs(Properties table, String property, Class<?> format) {
        // The partitions of a table that has changed its format keep their own, so only a partition's SerDe may differ.
        if (names(table, "serialization.lib", RecordSerDe.class) && !names(table, property, format)) {
            throw new IllegalArgumentException("A table with this SerDe cannot have the format "
                    + table.getProperty(property) + ". Declare it STORED AS INPUTFORMAT '"
                    + TableInputFormat.class.getName() + "' OUTPUTFORMAT '" + TableOutputFormat.class.getName() + "'.");
        }
    }

    private static boolean names(Properties table, String property, Class<?> type) {
        return table.getProperty(property, type.getName()).equals(type.getName());
    }

    private Shape shape() {
        return Objects.requireNonNull(shape, "The SerDe is not initialized");
    }

    @Override
    protected List<String> parseColumnNames() {
        return shape().type.getAllStructFieldNames();
    }

    @Override
    protected List<TypeInfo> parseColumnTypes() {
        return shape().type.getAllStructFieldTypeInfos();
    }

    @Override
    public ObjectInspector getObjectInspector() {
        return shape().inspector;
    }

    @Override
    public Object deserialize(Writable value) throws SerDeException {
        if (!(value instanceof RecordWritable read) || !shape().record.isInstance(read.get())) {
            throw new SerDeException("The table or partition is declared to hold "
                    + shape().record.getName() + ", but was read as "
                    + (value instanceof RecordWritable other ? other.get() : value)
                            .getClass()
                            .getName()
                    + ". Name the record once, in TBLPROPERTIES, and use " + TableInputFormat.class.getName() + ".");
        }
        return new LazyRow(shape().table, read);
    }

    @Override
    public Class<? extends Writable> getSerializedClass() {
        return ObjectWritable.class;
    }

    /** Gives the row's cells. The writer builds the record, as only it knows the partition. */
    @Override
    public Writable serialize(Object row, ObjectInspector inspector) throws SerDeException {
        RecordTable<?> table = shape().table;
        try {
            return new ObjectWritable(
                    HiveCells.fromHive(table.struct(), table.columns(), row, (StructObjectInspector) inspector));
        } catch (IllegalArgumentException e) {
            throw new SerDeException(e.getMessage(), e);
        }
    }

    /** The record is always read in full, so the rows never depend on the query. Only the columns in use are converted. */
    private static final class LazyRow extends AbstractList<@Nullable Object> {
        private final RecordTable<?> table;
        private final Object record;
        private final String file;
        private final long offset;
        private final @Nullable BitSet wanted;
        private final @Nullable Object[] converted;

        LazyRow(RecordTable<?> table, RecordWritable read) {
            this.table = table;
            this.record = read.get();
            this.file = read.file();
            this.offset = read.offset();
            this.wanted = read.wanted();
            this.converted = new Object[table.columns().length];
        }

        @Override
        public @Nullable Object get(int index) {
            if (converted[index] == null && (wanted == null || wanted.get(index))) {
                int member = table.columns()[index];
                TableColumn column = table.struct().member(member);
                try {
                    converted[index] = HiveCells.toHive(
                            column, column.toCell(table.struct().component(record, member)));
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException(
                            "Cannot read " + file + " at offset " + offset + ". " + e.getMessage(), e);
                }
            }
            return converted[index];
        }

        @Override
        public int size() {
            return converted.length;
        }
    }
}
