package io.splitwright.parquet;

import java.nio.file.Path;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Struct;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;

/** An independent reader. */
final class DuckDb {
    private static final Connection CONNECTION = connect();

    private DuckDb() {}

    private static Connection connect() {
        Properties offline = new Properties();
        offline.setProperty("autoinstall_known_extensions", "false");
        offline.setProperty("autoload_known_extensions", "false");
        try {
            return DriverManager.getConnection("jdbc:duckdb:", offline);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The rows of a query in which {@code %s} is the path. Structs and arrays are lists, and bytes are hexadecimal. */
    static List<List<Object>> rows(String query, Path path) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        try (Statement statement = CONNECTION.createStatement();
                ResultSet result = statement.executeQuery(query.replace("%s", "'" + path + "'"))) {
            while (result.next()) {
                List<Object> row = new ArrayList<>();
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    row.add(plain(result.getObject(i)));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    /** The same, each row as text. */
    static List<String> lines(String query, Path path) throws SQLException {
        return rows(query, path).stream().map(Object::toString).toList();
    }

    private static Object plain(Object value) throws SQLException {
        if (value instanceof Blob blob) {
            return blob.length() == 0 ? "" : HexFormat.of().formatHex(blob.getBytes(1, (int) blob.length()));
        } else if (value instanceof Struct struct) {
            return plain(struct.getAttributes());
        } else if (value instanceof Array array) {
            return plain(array.getArray());
        } else if (value instanceof Object[] parts) {
            List<Object> list = new ArrayList<>();
            for (Object part : parts) {
                list.add(plain(part));
            }
            return list;
        }
        return value;
    }
}
