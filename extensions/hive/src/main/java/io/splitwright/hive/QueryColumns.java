package io.splitwright.hive;

import io.splitwright.runtime.format.table.SqlType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Checks the query of a {@code CREATE TABLE … AS}, whose columns Hive neither counts nor casts as it does an INSERT's. */
final class QueryColumns {
    private QueryColumns() {}

    /** Does nothing for a table that exists, whose stored column list is ignored. */
    static void check(Properties table, StructTypeInfo record) {
        // Only the metastore gives a table these two. Until then, its columns are the query's.
        if (!table.containsKey("file.inputformat") && !table.containsKey("location") && table.containsKey("columns")) {
            checkMembers(
                    "",
                    RecordTable.columnNames(table),
                    TypeInfoUtils.getTypeInfosFromTypeString(table.getProperty("columns.types", "")),
                    record);
        }
    }

    private static void checkMembers(String prefix, List<String> names, List<TypeInfo> types, StructTypeInfo record) {
        List<String> wanted = record.getAllStructFieldNames();
        List<String> given =
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        String advice = " Select " + wanted.stream().map(prefix::concat).toList() + ", in this order.";
        if (types.size() != wanted.size() || given.size() != wanted.size()) {
            throw new IllegalArgumentException(
                    "The query gives " + given.stream().map(prefix::concat).toList()
                            + ", which is not one value for each column." + advice);
        }
        // Not bound by name: Hive merges small files under these same properties, with the rows in the record's order.
        for (int i = 0; i < wanted.size(); i++) {
            if (!given.get(i).equals(wanted.get(i)) && wanted.contains(given.get(i))) {
                throw new IllegalArgumentException("The query gives " + prefix + given.get(i) + " in the place of "
                        + prefix + wanted.get(i) + "." + advice);
            }
        }
        for (int i = 0; i < wanted.size(); i++) {
            checkType(
                    prefix + wanted.get(i),
                    types.get(i),
                    record.getAllStructFieldTypeInfos().get(i));
        }
    }

    private static void checkType(String path, TypeInfo given, TypeInfo wanted) {
        if (given instanceof StructTypeInfo struct && wanted instanceof StructTypeInfo record) {
            checkMembers(path + ".", struct.getAllStructFieldNames(), struct.getAllStructFieldTypeInfos(), record);
        } else if (given instanceof ListTypeInfo list && wanted instanceof ListTypeInfo array) {
            checkType(path + "[]", list.getListElementTypeInfo(), array.getListElementTypeInfo());
        } else if (!given.equals(TypeInfoFactory.voidTypeInfo) && !takes(wanted, given)) {
            throw new IllegalArgumentException("Column " + path + " is " + wanted + ", but the query gives " + given
                    + (wanted instanceof PrimitiveTypeInfo
                            ? ". Write CAST(... AS " + wanted + ")."
                            : ". Build it with named_struct() or array()."));
        }
    }

    private static boolean takes(TypeInfo wanted, TypeInfo given) {
        return sqlType(wanted).flatMap(type -> sqlType(given).map(type::takes)).orElse(false);
    }

    private static Optional<SqlType> sqlType(TypeInfo type) {
        String name =
                type instanceof BaseCharTypeInfo ? SqlType.TEXT.sql() : TypeInfoUtils.getBaseName(type.getTypeName());
        return Stream.of(SqlType.values())
                .filter(each -> each.sql().equals(name))
                .findFirst();
    }
}
