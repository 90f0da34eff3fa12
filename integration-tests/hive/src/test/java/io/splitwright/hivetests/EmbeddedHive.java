package io.splitwright.hivetests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.mr.ExecMapper;
import org.apache.hadoop.hive.ql.io.IOContextMap;

/** One Hive in this JVM for all tests, with its metastore in memory and its jobs run locally. */
final class EmbeddedHive {
    private static final Path HOME = Path.of("target/hive").toAbsolutePath();
    private static final Path LOG = Path.of("target/hive.log");

    private static final String SETTINGS = """
            javax.jdo.option.ConnectionURL=jdbc:derby:memory:metastore;create=true
            datanucleus.schema.autoCreateAll=true
            hive.metastore.schema.verification=false
            hive.metastore.warehouse.dir=HOME/warehouse
            hive.exec.scratchdir=HOME/scratch
            hive.exec.local.scratchdir=HOME/local
            hive.downloaded.resources.dir=HOME/resources
            hive.user.install.directory=HOME/user
            hive.querylog.location=HOME/queries
            hadoop.tmp.dir=HOME/tmp
            hive.server2.enable.doAs=false
            hive.server2.logging.operation.enabled=false
            hive.exec.submitviachild=false
            hive.exec.submit.local.task.via.child=false
            hive.scheduled.queries.executor.enabled=false
            hive.query.results.cache.enabled=false
            hive.query.reexecution.enabled=false
            hive.materializedview.rewriting=false
            hive.server2.materializedviews.registry.impl=DUMMY
            hive.notification.event.poll.interval=0s
            hive.stats.autogather=false
            hive.stats.column.autogather=false
            hive.exec.counters.pull.interval=20
            hive.execution.engine=mr
            hive.msck.path.validation=ignore
            hive.tez.container.size=256
            hive.tez.exec.inplace.progress=false
            hive.server2.in.place.progress=false
            """;

    /** Hive takes only its own settings from system properties. */
    private static final String SESSION = """
            mapreduce.task.io.sort.mb=2
            tez.local.mode=true
            tez.local.mode.without.network=true
            tez.runtime.optimize.local.fetch=true
            tez.ignore.lib.uris=true
            tez.runtime.io.sort.mb=2
            tez.runtime.unordered.output.buffer.size-mb=2
            tez.grouping.min-size=1
            tez.am.task.max.failed.attempts=1
            tez.task.am.heartbeat.interval-ms.max=10
            tez.task.get-task.sleep.interval-ms.max=10
            tez.dag.status.pollinterval-ms=20
            tez.staging-dir=HOME/tez
            """;

    private static Connection connection;
    private static int tables;

    private EmbeddedHive() {}

    private static Connection connection() throws SQLException {
        if (connection == null) {
            System.setProperty("derby.stream.error.file", "target/derby.log");
            lines(SETTINGS).forEach(line -> System.setProperty(line.split("=", 2)[0], line.split("=", 2)[1]));
            connection = DriverManager.getConnection("jdbc:hive2://");
            for (String line : lines(SESSION)) {
                sql("SET " + line);
            }
        }
        return connection;
    }

    private static List<String> lines(String settings) {
        return settings.replace("HOME", HOME.toString()).lines().toList();
    }

    /** Has the next queries run as jobs on {@code mr} or {@code tez}, or as a {@code fetch} where they need no job. */
    static void on(String engine) throws SQLException {
        // A local job that has reached its LIMIT leaves this set, and a local Tez in the same JVM would then read
        // nothing.
        ExecMapper.setDone(false);
        sql("SET hive.execution.engine=" + (engine.equals("tez") ? "tez" : "mr"));
        sql("SET hive.fetch.task.conversion=" + (engine.equals("fetch") ? "more" : "none"));
    }

    /** Runs something under a setting of the session, and then puts back what there was. */
    static <T> T with(String name, String value, Callable<T> work) throws Exception {
        String before = sql("SET " + name).get(0);
        sql("SET " + name + "=" + value);
        try {
            return work.call();
        } finally {
            sql("SET " + (before.startsWith(name + "=") ? before : name + "="));
        }
    }

    /** Creates a table, and gives its name. Each property is written as in SQL. */
    static String table(Class<?> record, Path location, String partitions, String... properties) throws SQLException {
        tables++;
        String name = "t" + tables;
        sql("CREATE EXTERNAL TABLE " + name + (partitions.isEmpty() ? "" : " PARTITIONED BY (" + partitions + ")")
                + " STORED AS splitwright LOCATION '" + location + "' TBLPROPERTIES ('splitwright.record'='"
                + record.getName() + "'"
                + Stream.of(properties).map(each -> ", " + each).collect(Collectors.joining()) + ")");
        if (!partitions.isEmpty()) {
            sql("MSCK REPAIR TABLE " + name);
        }
        return name;
    }

    /** The rows, each with a bar between its values. */
    static List<String> sql(String sql) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Statement statement = connection().createStatement()) {
            if (statement.execute(sql)) {
                ResultSet result = statement.getResultSet();
                while (result.next()) {
                    StringJoiner row = new StringJoiner("|");
                    for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                        row.add(result.getString(i));
                    }
                    rows.add(row.toString());
                }
            }
        }
        return rows;
    }

    /** The error of a statement that must fail, with what Hive has logged meanwhile: that is where a local job's is. */
    static String failure(String sql) throws IOException {
        int before = Files.readString(LOG).length();
        try {
            throw new AssertionError(sql + " gave " + sql(sql));
        } catch (SQLException e) {
            // Hive notes a failed read in a static map. The next tasks of a local Tez would see it, and drop their
            // rows.
            IOContextMap.clear();
            return e.getMessage() + "\n" + Files.readString(LOG).substring(before);
        }
    }
}
