package io.splitwright.hive;

import io.splitwright.hive.mapred.SplitwrightOutputFormat;
import io.splitwright.runtime.hadoop.plan.Planner;
import java.io.IOException;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** Writes the files of an {@code INSERT}. Hive names and commits them. */
public final class TableOutputFormat implements HiveOutputFormat<Object, Writable> {
    @Override
    public FileSinkOperator.RecordWriter getHiveRecordWriter(
            JobConf job,
            Path path,
            Class<? extends Writable> valueClass,
            boolean compressed,
            Properties properties,
            @Nullable Progressable progress)
            throws IOException {
        RecordTable<?> table = RecordTable.of(job, properties);
        if (valueClass == Text.class) {
            refuseHiddenInput(table, properties.getProperty("location"));
            return NoFile.INSTANCE;
        }
        return new TableWriter<>(table, new InsertedFile(path, table), compressed);
    }

    /** On MapReduce, Hive does not read a directory whose names all start with _ or a dot, such as _DSC0001.JPG. */
    private static void refuseHiddenInput(RecordTable<?> table, @Nullable String location) throws IOException {
        if (location == null || !Utilities.isEmptyPath(table.conf(), new Path(location))) {
            return;
        }
        FileInputFormat.setInputPaths(table.conf(), new Path(location));
        try {
            Planner.plan(
                    new JobContextImpl(table.conf(), null), table.format().inputPolicy(), file -> Optional.empty());
        } catch (InvalidInputException trulyEmpty) {
            return;
        }
        throw new IOException(
                "Hive takes " + location
                        + " for empty, as the names of all its files start with _ or a dot. SET hive.execution.engine=tez, or rename one of them.");
    }

    /** Hive asks for a dummy file of text in place of an empty table or partition. Any file might read as a record. */
    private enum NoFile implements FileSinkOperator.RecordWriter {
        INSTANCE;

        @Override
        public void write(Writable row) throws IOException {
            throw new IOException("A table of records must have the SerDe " + RecordSerDe.class.getName());
        }

        @Override
        public void close(boolean abort) {}
    }

    @Override
    public RecordWriter<Object, Writable> getRecordWriter(
            FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
        throw new IOException("This format is for Hive. In a job, use " + SplitwrightOutputFormat.class.getName());
    }

    @Override
    public void checkOutputSpecs(FileSystem ignored, JobConf job) {
        // Hive writes to a staging directory of its own.
    }
}
