package io.splitwright.hive.mapred;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.json.RecordJson;
import io.splitwright.runtime.format.table.TableColumns;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Finds the record that a job or a table names. */
public final class MapredRecords {
    /** The class of the records that are read, and by default of those that are written. */
    public static final Setting<String> RECORD = new Setting<>("splitwright.record", name -> name);

    static final Setting<String> OUTPUT_RECORD = new Setting<>("splitwright.output.record", name -> name);

    /** Holds a {@code FileContent} as its bytes. */
    public static final TableColumns.Contents CONTENTS = new TableColumns.Contents() {
        @Override
        public Optional<ContentCodec<FileContent>> streamed() {
            return Optional.of(new LoadedContent());
        }
    };

    private MapredRecords() {}

    /** The format of the records that are read. */
    public static RecordFormat<?> input(Configuration conf) {
        return named(RECORD.find(new HadoopSettings(conf)).orElseThrow(MapredRecords::unnamed), conf);
    }

    static RecordFormat<?> output(Configuration conf) {
        Settings settings = new HadoopSettings(conf);
        return named(
                OUTPUT_RECORD.find(settings).or(() -> RECORD.find(settings)).orElseThrow(MapredRecords::unnamed), conf);
    }

    private static IllegalArgumentException unnamed() {
        return new IllegalArgumentException(
                "No record is named. Give its class with -D " + RECORD + "=com.acme.Trip, before the other options.");
    }

    /** Hadoop gives a job's jars to the configuration's class loader, and Hive at times only to the thread's. */
    static RecordFormat<?> named(String name, Configuration conf) {
        try {
            return RecordFormat.named(name, conf.getClassLoader());
        } catch (IllegalArgumentException e) {
            return RecordFormat.named(name, Thread.currentThread().getContextClassLoader());
        }
    }

    static <T> RecordJson<T> json(RecordFormat<T> format, Configuration conf) {
        return new RecordJson<>(format.schema(), new HadoopSettings(conf), CONTENTS);
    }
}
