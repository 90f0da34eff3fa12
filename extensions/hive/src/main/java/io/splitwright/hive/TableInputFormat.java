package io.splitwright.hive;

import io.splitwright.hive.mapred.MapredRecords;
import io.splitwright.hive.mapred.MapredSplit;
import io.splitwright.hive.mapred.RecordWritable;
import io.splitwright.hive.mapred.SplitwrightInputFormat;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.CombineHiveInputFormat;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads a table of records. It opts out of Hive's combining, which would list and cut by itself: our planner does, for
 * each partition, and its splits carry the table's settings to the readers.
 */
public final class TableInputFormat extends SplitwrightInputFormat
        implements CombineHiveInputFormat.AvoidSplitCombination {
    private static final Logger LOG = LoggerFactory.getLogger(TableInputFormat.class);

    @Override
    public boolean shouldSkipCombine(Path path, Configuration conf) {
        return true;
    }

    @Override
    public InputSplit[] getSplits(JobConf job, int hint) throws IOException {
        List<InputSplit> splits = new ArrayList<>();
        for (Path directory : FileInputFormat.getInputPaths(job)) {
            PartitionDesc partition = partitionOf(directory, job);
            JobConf conf = confOf(partition, job);
            boolean runsOnMapReduce = partition != null
                    && HiveConf.getVar(job, HiveConf.ConfVars.HIVE_EXECUTION_ENGINE)
                            .equals("mr");
            // Tez groups splits by itself, and Hive tells a bucket by the one file that a split names.
            if (!runsOnMapReduce || conf.getInt("bucket_count", -1) > 0) {
                conf.setBoolean(InputPolicy.PACK.name(), false);
            }
            if (partition != null) {
                refuseSharing(directory, partition, Utilities.getMapWork(job));
            }
            if (MapredRecords.input(conf).badRecordPolicy().skips()
                    && TaskRejects.DIRECTORY.find(new HadoopSettings(conf)).isEmpty()) {
                throw new IOException("The record of " + directory
                        + " declares @OnBadRecord(SKIP), and there is nowhere to keep bad records. Set "
                        + TaskRejects.DIRECTORY + " to a directory for them, in TBLPROPERTIES or with SET.");
            }
            List<InputSplit> planned = splitsIn(directory, conf);
            splits.addAll(planned);
            if (planned.isEmpty() && runsOnMapReduce) {
                // Some operators give a row for no input, but only if a task runs them.
                splits.add(new MapredSplit(directory, conf));
            }
        }
        return splits.toArray(InputSplit[]::new);
    }

    /** None if the directory is missing or has no input file: that is an empty table or partition. */
    private static List<InputSplit> splitsIn(Path directory, JobConf conf) throws IOException {
        FileInputFormat.setInputPaths(conf, directory);
        try {
            return plan(conf);
        } catch (InvalidInputException e) {
            LOG.info("No rows: {}", e.getMessage());
            return List.of();
        }
    }

    /** What the query's plan says of a path; null if the query runs without a job. */
    private static @Nullable PartitionDesc partitionOf(Path path, JobConf job) throws IOException {
        MapWork work = Utilities.getMapWork(job);
        return work == null
                ? null
                : HiveFileFormatUtils.getFromPathRecursively(work.getPathToPartitionInfo(), path, null, false, true);
    }

    private static JobConf confOf(@Nullable PartitionDesc partition, JobConf job) {
        JobConf session = new JobConf(job);
        if (partition != null) {
            Utilities.getMapWork(job)
                    .getAliasToPartnInfo()
                    .values()
                    .forEach(each -> settingsOf(each).withdrawFrom(session));
        }
        // Tez always sets this, and the rows must not depend on the engine.
        session.unset(FileInputFormat.INPUT_DIR_RECURSIVE);
        // Hive's job has neither an output nor a commit of its own, for bad records and their count.
        session.unset(MRJobConfig.MAPREDUCE_JOB_DIR);
        session.unset(org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.OUTDIR);
        return (partition == null ? TableSettings.leftIn(job) : settingsOf(partition)).over(session);
    }

    private static TableSettings settingsOf(PartitionDesc partition) {
        return TableSettings.of(
                partition.getTableDesc() == null
                        ? new Properties()
                        : partition.getTableDesc().getProperties());
    }

    /** One job tells a row's table by its file's path alone, so it would mix up tables that share a directory. */
    private static void refuseSharing(Path directory, PartitionDesc partition, MapWork work) throws IOException {
        for (String alias : work.getPathToAliases().getOrDefault(directory, List.of())) {
            PartitionDesc other = work.getAliasToPartnInfo().get(alias);
            if (other != null
                    && other.getTableDesc() != null
                    && !settingsOf(other).equals(settingsOf(partition))) {
                throw shared(directory, partition, other);
            }
        }
        if (work.getPathToPartitionInfo().containsKey(directory)) {
            for (Path outer = directory.getParent(); outer != null; outer = outer.getParent()) {
                PartitionDesc other = work.getPathToPartitionInfo().get(outer);
                if (other != null) {
                    throw shared(directory, partition, other);
                }
            }
        }
    }

    private static IOException shared(Path directory, PartitionDesc one, PartitionDesc other) {
        return new IOException(
                directory + " belongs both to " + one.getTableName() + " and to " + other.getTableName()
                        + ", and one job of Hive would mix up their rows. SET hive.execution.engine=tez, or give each a directory of its own.");
    }

    @Override
    public RecordReader<LongWritable, RecordWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        JobConf conf = split instanceof FileSplit file && !(split instanceof MapredSplit)
                ? confOf(partitionOf(file.getPath(), job), job)
                : new JobConf(job);
        // Files of bad records are named after the job. One query may read a split in several jobs, or without any.
        String query = HiveConf.getVar(job, HiveConf.ConfVars.HIVE_QUERY_ID).replaceAll("[^A-Za-z0-9]", "-");
        conf.set(
                MRJobConfig.TASK_ATTEMPT_ID,
                new TaskAttemptID(query.isEmpty() ? "hive" : query, 0, TaskType.MAP, 0, 0).toString());
        BitSet wanted = vectorizedColumns(job, reporter);
        return open(
                split,
                conf,
                reporter,
                new VirtualColumns(IOContextMap.get(job), split).andThen(record -> record.setWanted(wanted)));
    }

    /**
     * A vectorized task takes every column of a row, and then drops all but these. Null for any other reader, which takes only
     * what it needs: also for one that the task has opened on the side, with no reporter or under a plan of its own.
     */
    private static @Nullable BitSet vectorizedColumns(JobConf job, Reporter reporter) {
        MapWork work = Reporter.NULL.equals(reporter) || Utilities.getMergeWork(job) != null
                ? null
                : Utilities.getMapWork(job);
        int[] columns = work != null && work.getVectorMode()
                ? work.getVectorizedRowBatchCtx().getDataColumnNums()
                : null;
        return columns == null ? null : IntStream.of(columns).collect(BitSet::new, BitSet::set, BitSet::or);
    }

    /** Keeps {@code INPUT__FILE__NAME} and {@code BLOCK__OFFSET__INSIDE__FILE} true for each record. */
    private static final class VirtualColumns implements Consumer<RecordWritable> {
        private final IOContext context;
        private final InputSplit split;
        private @Nullable String file;
        private boolean watched;

        VirtualColumns(IOContext context, InputSplit split) {
            this.context = context;
            this.split = split;
        }

        @Override
        public void accept(RecordWritable record) {
            if (file == null) {
                // The context is shared. It is another reader's, unless Hive has entered this split in it.
                watched = ((FileSplit) split).getPath().equals(context.getInputPath());
            }
            if (watched) {
                context.setCurrentBlockStart(record.offset());
                if (!record.file().equals(file)) {
                    // Hive finds the row's partition by this path, which the name of an archive's member must not lead
                    // out of.
                    context.setInputPath(new Path(record.file().replaceAll("/\\.\\.(?=/)", "/%2E%2E")));
                }
            }
            file = record.file();
        }
    }
}
