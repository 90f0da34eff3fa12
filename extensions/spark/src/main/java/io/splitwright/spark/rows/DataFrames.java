package io.splitwright.spark.rows;

import java.util.Iterator;
import java.util.Objects;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Converts between RDDs of records and DataFrames. It uses Spark's internal rows, since its external ones hand dates
 * over as {@code java.sql} types, whose calendar shifts those before 1582.
 */
public final class DataFrames {
    private DataFrames() {}

    public static <T> Dataset<Row> toDataFrame(
            SparkSession spark, JavaRDD<T> records, Class<T> type, Configuration conf) {
        StructType schema = SparkTypes.of(RecordColumns.of(type, conf));
        Broadcast<SerializableConfiguration> shared = share(spark, conf);
        JavaRDD<InternalRow> rows = records.mapPartitions(partition -> {
            ToSpark toRow = new ToSpark(RecordColumns.of(type, shared.value().value()), schema);
            return map(partition, record ->
                    (InternalRow) Objects.requireNonNull(toRow.apply(record), "A null record has no row"));
        });
        return classic(spark).internalCreateDataFrame(rows.rdd(), schema, false);
    }

    public static <T> JavaRDD<T> toRdd(Dataset<Row> rows, Class<T> type, Configuration conf) {
        StructType schema = rows.schema();
        // Throws now what every task would.
        Object unused = FromSpark.records(RecordColumns.toWrite(type, schema, conf), schema);
        Broadcast<SerializableConfiguration> shared = share(rows.sparkSession(), conf);
        return rows.queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitions(partition -> map(
                        partition,
                        FromSpark.records(
                                RecordColumns.toWrite(
                                        type, schema, shared.value().value()),
                                schema)));
    }

    public static Dataset<Row> of(SparkSession spark, LogicalPlan plan) {
        return org.apache.spark.sql.classic.Dataset.ofRows(classic(spark), plan);
    }

    public static org.apache.spark.sql.classic.SparkSession classic(SparkSession spark) {
        return (org.apache.spark.sql.classic.SparkSession) spark;
    }

    public static Broadcast<SerializableConfiguration> share(SparkSession spark, Configuration conf) {
        return JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(new SerializableConfiguration(conf));
    }

    private static <A, B> Iterator<B> map(Iterator<A> source, Function<A, B> function) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return source.hasNext();
            }

            @Override
            public B next() {
                return function.apply(source.next());
            }
        };
    }
}
