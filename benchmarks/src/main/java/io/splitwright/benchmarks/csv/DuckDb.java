package io.splitwright.benchmarks.csv;

import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** DuckDB, running in this process. It starts at the first query, which is one that warms it up. */
final class DuckDb implements AutoCloseable {
    private final int threads;
    private @Nullable Connection connection;

    DuckDb(int threads) {
        this.threads = threads;
    }

    /** A file of {@link Sales} as a table. It is told all that it would otherwise look for. */
    static String salesIn(Path file) {
        return "read_csv(" + literal(file)
                + ", auto_detect = false, header = true, delim = ',', quote = '\"', escape = '\"',"
                + " columns = {id: BIGINT, city: VARCHAR, product: VARCHAR, quantity: INTEGER, price: DOUBLE,"
                + " paid: BOOLEAN, timestamp: BIGINT})";
    }

    static String literal(Path file) {
        return "'" + file.toString().replace("'", "''") + "'";
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection().createStatement()) {
            statement.execute(sql);
        }
    }

    /** The whole numbers in a query's one row, each cut to 64 bits as Java's sums are. */
    List<Long> numbers(String sql) throws SQLException {
        try (Statement statement = connection().createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            List<Long> numbers = new ArrayList<>();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                numbers.add(new BigInteger(row.getString(column)).longValue());
            }
            return numbers;
        }
    }

    private Connection connection() throws SQLException {
        if (connection == null) {
            Properties settings = new Properties();
            settings.setProperty("threads", Integer.toString(threads));
            settings.setProperty("autoinstall_known_extensions", "false");
            settings.setProperty("autoload_known_extensions", "false");
            connection = DriverManager.getConnection("jdbc:duckdb:", settings);
        }
        return connection;
    }

    @Override
    public void close() throws SQLException {
        if (connection != null) {
            connection.close();
        }
    }
}
