package io.splitwright.spark;

import java.util.Iterator;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Converts between RDDs of records and DataFrames. It uses Spark's internal rows, since its external ones hand dates
 * over as {@code java.sql} types, whose calendar shifts those before 1582.
 */
final class DataFrames {
    private DataFrames() {}

    static <T> Dataset<Row> toDataFrame(
            SparkSession spark, JavaRDD<T> records, RowMapping<T> mapping, Configuration conf) {
        StructType schema = mapping.schema(conf);
        Broadcast<SerializableConfiguration> shared = share(spark, conf);
        JavaRDD<InternalRow> rows = records.mapPartitions(
                partition -> map(partition, mapping.toRows(shared.value().value())));
        return ((org.apache.spark.sql.classic.SparkSession) spark).internalCreateDataFrame(rows.rdd(), schema, false);
    }

    static <T> JavaRDD<T> toRdd(Dataset<Row> rows, RowMapping<T> mapping, Configuration conf) {
        StructType schema = rows.schema();
        mapping.check(schema, conf);
        Broadcast<SerializableConfiguration> shared = share(rows.sparkSession(), conf);
        return rows.queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitions(partition ->
                        map(partition, mapping.fromRows(schema, shared.value().value())));
    }

    private static Broadcast<SerializableConfiguration> share(SparkSession spark, Configuration conf) {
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
