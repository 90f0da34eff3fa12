package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.format.steps.Destination;
import io.splitwright.runtime.hadoop.output.CommittedOutputFormat;
import io.splitwright.runtime.hadoop.output.OutputFolders;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** One task's writers for the {@code Output} parameters of its steps. Each is opened by its first record. */
public final class StepOutputs {
    /** The group that counts the records of each output, by its name. */
    public static final String COUNTERS = "Splitwright outputs";

    private static final String FORMAT = "splitwright.job.output.format.";

    private final List<Destination<?>> declared;
    private final TaskAttemptContext task;
    private final Map<Destination<?>, Open> open = new LinkedHashMap<>();

    private record Open(RecordWriter<Object, Object> writer, Counter records) {}

    StepOutputs(List<Destination<?>> declared, TaskAttemptContext task) {
        this.declared = declared;
        this.task = task;
    }

    public static void add(Job job, String folder, CommittedOutputFormat<?, ?> format) {
        job.getConfiguration().setClass(FORMAT + folder, format.getClass(), CommittedOutputFormat.class);
        OutputFolders.set(job.getConfiguration(), folder, !(format instanceof NoResults));
    }

    /** Drops the records of an output, which then has no folder and no count. */
    public static void discard(Job job, String folder) {
        if (job.getConfiguration().get(FORMAT + folder) == null) {
            throw new IllegalArgumentException("No step of the job has an Output named " + folder + ".");
        }
        add(job, folder, new NoResults());
    }

    /** Sets the output of a job whose steps return no results. */
    public static void writeNoResults(Job job, Path directory) {
        job.setOutputFormatClass(NoResults.class);
        FileOutputFormat.setOutputPath(job, directory);
    }

    /** Commits what the outputs write, and has no file of its own. */
    public static final class NoResults extends CommittedOutputFormat<Object, Object> {
        public NoResults() {}

        @Override
        public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext context, String folder) {
            return new NullOutputFormat<>().getRecordWriter(context);
        }
    }

    void write(Destination<?> to, Object key, Object record) throws IOException, InterruptedException {
        Open output = open(to);
        output.writer.write(key, record);
        output.records.increment(1);
    }

    @SuppressWarnings("unchecked") // The driver has named the format of the output's records.
    private Open open(Destination<?> to) throws IOException {
        Open output = open.get(to);
        if (output == null) {
            Class<?> type = task.getConfiguration().getClass(FORMAT + to.folder(), null);
            if (type == null) {
                throw new IOException("The job is not set up for the Output " + to.folder()
                        + ". Make it with createJob of the generated driver.");
            }
            CommittedOutputFormat<Object, Object> format =
                    (CommittedOutputFormat<Object, Object>) ReflectionUtils.newInstance(type, task.getConfiguration());
            Counter records = type == NoResults.class ? new GenericCounter() : task.getCounter(COUNTERS, to.folder());
            output = new Open(format.getRecordWriter(task, to.folder()), records);
            open.put(to, output);
        }
        return output;
    }

    /** One task writes a file even without records, so that whoever reads the folder next finds it. */
    void finish(boolean besideResults) throws IOException, InterruptedException {
        TaskID id = task.getTaskAttemptID().getTaskID();
        if (besideResults && !declared.isEmpty() && id.getId() == 0 && id.getTaskType() == TaskType.MAP) {
            OutputFolders.mark(task);
        }
        for (Destination<?> to : declared) {
            if (id.getId() == 0 && to.isOfMaps() == (id.getTaskType() == TaskType.MAP)) {
                open(to);
            }
            Open output = open.remove(to);
            if (output != null) {
                output.writer.close(task);
            }
        }
    }

    /** Frees the writers of a task that has failed. Its files are never committed. */
    void abandon() {
        for (Open output : open.values()) {
            IOUtils.cleanupWithLogger(null, () -> {
                try {
                    output.writer.close(task);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            });
        }
        open.clear();
    }
}
