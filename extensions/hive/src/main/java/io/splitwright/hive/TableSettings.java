package io.splitwright.hive;

import io.splitwright.hive.mapred.CarriedSettings;
import io.splitwright.hive.mapred.MapredRecords;
import io.splitwright.runtime.format.SettingNames;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** Our settings among the properties of a table. They override the session's. */
record TableSettings(Map<String, String> values) {
    /** Where a SerDe leaves its table's settings, for a query that runs without a job and so has no plan to look in. */
    private static final String FETCHED = "hive.splitwright.table";

    /** Properties by which Hive itself would change the rows, with what to do instead. */
    private static final Map<String, String> REFUSED = Map.of(
            "skip.header.line.count",
                    "Hive would skip records, not lines. Declare the header in the record's annotation",
            "skip.footer.line.count",
                    "Hive would skip records, not lines. Declare the trailer in the record's annotation",
            "transactional", "the table's files would not be plain ones. Create an EXTERNAL table",
            "hive.output.file.extension", "Hive names some files before it looks there. SET it in the session");

    static TableSettings of(Properties table) {
        return new TableSettings(table.stringPropertyNames().stream()
                .filter(name -> name.startsWith(CarriedSettings.PREFIX))
                .collect(Collectors.toMap(name -> name, table::getProperty)));
    }

    /** Refuses a table that would not read right. */
    static void check(Properties table) {
        table.stringPropertyNames().forEach(SettingNames::check);
        if (table.getProperty(MapredRecords.RECORD.name(), "").isBlank()) {
            throw new IllegalArgumentException(
                    "The table names no record. Add TBLPROPERTIES ('" + MapredRecords.RECORD + "' = 'com.acme.Trip').");
        }
        REFUSED.forEach((name, reason) -> {
            if (!table.getProperty(name, "").matches("(?i)|0|false")) {
                throw new IllegalArgumentException(
                        "A table of records cannot have the property " + name + ": " + reason + ".");
            }
        });
    }

    void leaveIn(JobConf job) {
        job.set(FETCHED, CarriedSettings.encode(values));
    }

    /** Those that a SerDe has left; or none, and then Hive's own copy of the table's properties counts. */
    static TableSettings leftIn(JobConf job) {
        return new TableSettings(CarriedSettings.decode(job.get(FETCHED, "")));
    }

    /** A copy of the configuration, with these settings. */
    JobConf over(Configuration conf) {
        JobConf copy = new JobConf(conf);
        copy.setClassLoader(conf.getClassLoader());
        values.forEach(copy::set);
        return copy;
    }

    /** Hive copies the properties of one table after another into the configuration that it plans with. */
    void withdrawFrom(JobConf job) {
        values.keySet().forEach(job::unset);
    }
}
