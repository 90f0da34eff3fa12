package io.splitwright.spark.write;

import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.spark.rows.DataFrames;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import org.apache.spark.sql.types.StructType;

/** Saves records that choose their own paths, by a {@code @FilePath} or a {@code @Partition}. Spark's writer knows only paths of its choosing. */
final class OwnPaths implements CreatableRelationProvider {
    private final SourceOptions options;
    private final InsertIntoHadoopFsRelationCommand asked;

    OwnPaths(SourceOptions options, InsertIntoHadoopFsRelationCommand asked) {
        this.options = options;
        this.asked = asked;
    }

    @Override
    public BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> unused,
            Dataset<Row> rows) {
        Undeclared.run(() -> save(options.type(), rows.toDF(asked.outputColumnNames()), mode));
        if (asked.fileIndex().isDefined()) {
            asked.fileIndex().get().refresh();
        }
        options.spark().catalog().refreshByPath(asked.outputPath().toString());
        return new BaseRelation() {
            @Override
            public SQLContext sqlContext() {
                return context;
            }

            @Override
            public StructType schema() {
                return rows.schema();
            }
        };
    }

    private <T> void save(Class<T> type, Dataset<Row> rows, SaveMode mode) throws IOException {
        Configuration conf = options.conf();
        Path directory = asked.outputPath();
        FileSystem fs = directory.getFileSystem(conf);
        if (mode == SaveMode.Ignore && fs.exists(directory)) {
            return;
        }
        JavaRDD<T> records = DataFrames.toRdd(rows, type, conf);
        if (mode == SaveMode.Overwrite) {
            fs.delete(directory, true);
        }
        conf.setBoolean(Addition.SETTING.name(), mode == SaveMode.Append);
        RddFiles.write(records, type, directory, conf);
    }

    /** Spark's plans show it. */
    @Override
    public String toString() {
        return "splitwright";
    }
}
