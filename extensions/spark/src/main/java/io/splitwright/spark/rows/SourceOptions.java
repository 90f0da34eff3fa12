package io.splitwright.spark.rows;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.SettingNames;
import io.splitwright.runtime.format.layout.WholeFiles;
import io.splitwright.runtime.format.sink.OutputCompression;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.util.CaseInsensitiveMap;
import org.apache.spark.sql.catalyst.util.CaseInsensitiveMap$;
import org.jspecify.annotations.Nullable;

/** The options of one use of the data source. Those with a dot in their names are settings. */
public final class SourceOptions {
    /** The folder in which a stream lists the files that it has written. */
    public static final String STREAM_LOG = "_spark_metadata";

    private static final String RECORD = "record";

    /** Spark would drop the rest of a piece at its first bad record, and the good rows before it in the batch. */
    private static final String IGNORE_CORRUPT_FILES = "ignoreCorruptFiles";

    /** Those of Spark's own readers, which would otherwise be ignored without a word. */
    private static final List<String> DECLARED_IN_THE_RECORD = List.of(
            "header",
            "sep",
            "delimiter",
            "quote",
            "escape",
            "encoding",
            "charset",
            "lineSep",
            "multiLine",
            "nullValue",
            "dateFormat",
            "timestampFormat",
            "mode",
            "badRecordsPath");

    private static final Map<String, String> EXTENSIONS =
            Map.of("gzip", "gz", "bzip2", "bz2", "zstd", "zst", "none", "", "uncompressed", "");

    private final SparkSession spark;
    private final RecordFormat<?> format;
    private final Map<String, String> given;
    private final Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public SourceOptions(SparkSession spark, RecordFormat<?> format, Map<String, String> given) {
        this.spark = spark;
        this.format = format;
        this.given = new HashMap<>(given);
        anyCase.putAll(given);
        given.keySet().forEach(SettingNames::check);
        if (get(IGNORE_CORRUPT_FILES).filter(Boolean::parseBoolean).isPresent()) {
            throw new IllegalArgumentException("The option " + IGNORE_CORRUPT_FILES
                    + " would lose good records without a trace. Declare @OnBadRecord(SKIP) on "
                    + type().getSimpleName() + " instead.");
        }
        // Over the session's setting.
        this.given.put(IGNORE_CORRUPT_FILES, "false");
        anyCase.put(IGNORE_CORRUPT_FILES, "false");
        DECLARED_IN_THE_RECORD.stream().filter(anyCase::containsKey).findFirst().ifPresent(name -> {
            throw new IllegalArgumentException(
                    "The data source splitwright has no option " + name + ", since the record declares how its files"
                            + " are read. Say it in the annotations of " + type().getSimpleName() + ".");
        });
    }

    public static SourceOptions of(SparkSession spark, scala.collection.immutable.Map<String, String> options) {
        Map<String, String> given = Scalas.options(options);
        String record = given.entrySet().stream()
                .filter(each -> each.getKey().equalsIgnoreCase(RECORD))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "The data source splitwright needs the option record, with the class of an annotated record, such as com.acme.Trip. For toTable, create the table with that option first, and give it to the stream too."));
        return new SourceOptions(
                spark, RecordFormat.named(record, Thread.currentThread().getContextClassLoader()), given);
    }

    public SparkSession spark() {
        return spark;
    }

    public RecordFormat<?> format() {
        return format;
    }

    public Class<?> type() {
        return format.schema().type();
    }

    public boolean hasWholeFiles() {
        return format.layout() instanceof WholeFiles;
    }

    public Optional<String> get(String name) {
        return Optional.ofNullable(anyCase.get(name));
    }

    public CaseInsensitiveMap<String> toScala() {
        return CaseInsensitiveMap$.MODULE$.apply(Scalas.map(given));
    }

    /** The zone in which the names of folders spell times. */
    public String timeZone() {
        return get("timeZone").orElseGet(() -> spark.sessionState().conf().sessionLocalTimeZone());
    }

    /** A new configuration: the session's, with the options. */
    public Configuration conf() {
        Configuration conf = spark.sessionState().newHadoopConf();
        applyTo(conf);
        return forExecutors(conf);
    }

    /** Settles the directory of rejected records, since each executor has a working directory of its own. */
    public static Configuration forExecutors(Configuration conf) {
        String name = TaskRejects.DIRECTORY.name();
        Undeclared.run(() -> {
            PathSettings.requireLiteral(conf, name);
            for (Path directory : TaskRejects.DIRECTORY.find(new HadoopSettings(conf)).stream()
                    .toList()) {
                conf.set(
                        name,
                        directory.getFileSystem(conf).makeQualified(directory).toString());
            }
        });
        return conf;
    }

    public void applyTo(Configuration conf) {
        given.forEach((name, value) -> {
            if (value != null && !name.equalsIgnoreCase("path") && !name.equalsIgnoreCase("paths")) {
                conf.set(name, value);
            }
        });
        get("compression")
                .map(name -> name.toLowerCase(Locale.ROOT))
                .ifPresent(name -> conf.set(OutputCompression.EXTENSION.name(), EXTENSIONS.getOrDefault(name, name)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceOptions that && format == that.format && anyCase.equals(that.anyCase);
    }

    @Override
    public int hashCode() {
        return format.hashCode();
    }
}
