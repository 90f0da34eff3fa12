package io.splitwright.spark.rows;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.table.ColumnChoices;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumns;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The columns of a record type on Spark. Each call gives codecs and converters of their own, for one thread. */
public final class RecordColumns {
    private RecordColumns() {}

    /** Any record has columns, with an annotation or without. */
    public static <T> StructColumn<T> of(Class<T> type, Configuration conf) {
        return of(type, ColumnChoices.of(new HadoopSettings(conf)), conf, value -> null);
    }

    /**
     * Those for reading into a schema that a user may have given.
     *
     * @param stored gives the bytes that a codec has just decoded to a value
     */
    public static <T> StructColumn<T> toRead(
            Class<T> type, StructType schema, Configuration conf, Function<Object, byte @Nullable []> stored) {
        return of(
                type,
                SparkTypes.impliedBy(schema, of(type, conf), true, ColumnChoices.of(new HadoopSettings(conf))),
                conf,
                stored);
    }

    /** Those for writing rows, whose decimals and times may be text. */
    public static <T> StructColumn<T> toWrite(Class<T> type, StructType schema, Configuration conf) {
        return of(
                type,
                SparkTypes.impliedBy(schema, of(type, conf), false, ColumnChoices.of(new HadoopSettings(conf))),
                conf,
                value -> null);
    }

    private static <T> StructColumn<T> of(
            Class<T> type, ColumnChoices choices, Configuration conf, Function<Object, byte @Nullable []> stored) {
        RecordSchema<T> schema = GeneratedClasses.schema(type).orElseGet(() -> UndeclaredSchemas.of(type));
        return TableColumns.of(schema, choices, new HadoopSettings(conf), new TableColumns.Contents() {
            @Override
            public Optional<ContentCodec<FileContent>> streamed() {
                return Optional.of(RecordSerialization.fileContentCodec(conf));
            }

            @Override
            public boolean streamsByReference() {
                return true;
            }

            @Override
            public byte @Nullable [] decodedTo(Object value) {
                return stored.apply(value);
            }
        });
    }
}
