package io.splitwright.spark.write;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.spark.rows.DataFrames;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.execution.command.CommandUtils;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import org.apache.spark.sql.types.StructType;
import scala.Option;

/**
 * A save that Spark's own command cannot do. Either the records choose their paths, by a {@code @FilePath} or a {@code @Partition};
 * or older files are to be replaced, which Spark would delete before it has written a row.
 */
final class StagedSave implements CreatableRelationProvider {
    private final SourceOptions options;
    private final InsertIntoHadoopFsRelationCommand asked;
    private final boolean ownPaths;
    private final int replacedDepth;

    /** {@code replacedDepth} is that of the partition folders to overwrite, or 0 for the whole directory. */
    StagedSave(SourceOptions options, InsertIntoHadoopFsRelationCommand asked, boolean ownPaths, int replacedDepth) {
        this.options = options;
        this.asked = asked;
        this.ownPaths = ownPaths;
        this.replacedDepth = replacedDepth;
    }

    @Override
    public BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> unused,
            Dataset<Row> rows) {
        Undeclared.run(() -> save(rows.toDF(asked.outputColumnNames()), mode));
        if (asked.fileIndex().isDefined()) {
            asked.fileIndex().get().refresh();
        }
        options.spark().catalog().refreshByPath(asked.outputPath().toString());
        if (asked.catalogTable().isDefined()) {
            CommandUtils.updateTableStats(
                    DataFrames.classic(options.spark()), asked.catalogTable().get());
        }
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

    private void save(Dataset<Row> rows, SaveMode mode) throws IOException {
        Directory output = Stores.directory(asked.outputPath(), options.conf());
        if (mode == SaveMode.Overwrite && output.has("")) {
            replace(rows, output);
        } else if (mode != SaveMode.Ignore || !output.has("")) {
            write(rows, asked.outputPath(), mode == SaveMode.Append ? mode : SaveMode.ErrorIfExists);
        }
    }

    private void replace(Dataset<Row> rows, Directory output) throws IOException {
        if (output.kind("") == Directory.Kind.FILE) {
            throw new IOException("Cannot overwrite " + output
                    + ": it is a file, and Spark writes a directory. Delete it, or choose another path.");
        }
        String stage = "_splitwright-replacing-" + UUID.randomUUID();
        try {
            write(rows, new Path(asked.outputPath(), stage), SaveMode.ErrorIfExists);
        } catch (Exception e) {
            Quietly.close(() -> output.delete(stage));
            throw e;
        }
        try {
            swap(output, stage, "", replacedDepth);
        } catch (IOException e) {
            throw new IOException(
                    "Cannot finish overwriting " + output + ". The new files that are not yet in their places are in "
                            + stage + " there: " + e,
                    e);
        }
        output.delete(stage);
    }

    /** Puts the content of a staged folder in place of the older one's. */
    private static void swap(Directory output, String stage, String folder, int depth) throws IOException {
        String staged = folder.isEmpty() ? stage : stage + "/" + folder;
        output.makeDirectories(folder);
        for (String old : depth == 0 ? output.list(folder) : List.<String>of()) {
            if (!old.equals(stage)) {
                output.delete(Directory.join(folder, old));
            }
        }
        for (String name : output.list(staged)) {
            if (depth == 0) {
                moveIn(output, staged + "/" + name, Directory.join(folder, name));
            } else if (name.contains("=")) {
                swap(output, stage, Directory.join(folder, name), depth - 1);
            }
        }
    }

    /** A checksum file may have moved with its file. */
    private static void moveIn(Directory output, String from, String to) throws IOException {
        if (output.has(from)) {
            output.move(from, to);
        }
    }

    private void write(Dataset<Row> rows, Path directory, SaveMode mode) throws IOException {
        if (ownPaths) {
            writeOwn(options.type(), rows, directory, mode);
            return;
        }
        InsertIntoHadoopFsRelationCommand plain =
                Scalas.with(Scalas.with(asked, "catalogTable", Option.empty()), "fileIndex", Option.empty());
        // A command runs as its DataFrame is made.
        Object unused =
                DataFrames.of(options.spark(), Scalas.with(Scalas.with(plain, "outputPath", directory), "mode", mode));
    }

    private <T> void writeOwn(Class<T> type, Dataset<Row> rows, Path directory, SaveMode mode) throws IOException {
        Configuration conf = options.conf();
        conf.setBoolean(Addition.SETTING.name(), mode == SaveMode.Append);
        RddFiles.write(DataFrames.toRdd(rows, type, conf), type, AnyOutputFormat.class, directory, conf);
    }

    /** Spark's plans show it. */
    @Override
    public String toString() {
        return "splitwright";
    }
}
