package io.splitwright.runtime.hadoop.job;

import static java.util.stream.Collectors.joining;

import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.format.steps.MapRoute;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.shuffle.StepShuffle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * The inputs of a job with several map steps, each planned by its own format. Hadoop's MultipleInputs cannot read one
 * path twice, nor any path with a comma or a semicolon.
 */
public final class StepInputFormat extends InputFormat<Object, Object> {
    private static final String FORMAT = "splitwright.job.input.format.";
    private static final String PATHS = "splitwright.job.input.paths.";

    public StepInputFormat() {}

    /** Takes the input that the job has just been set to read, as that of the map step with this index. */
    public static void assign(Job job, int step) {
        Configuration conf = job.getConfiguration();
        conf.set(FORMAT + step, conf.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR));
        conf.set(PATHS + step, conf.getRaw(FileInputFormat.INPUT_DIR));
        conf.set(
                FileInputFormat.INPUT_DIR,
                IntStream.rangeClosed(0, step)
                        .mapToObj(each -> conf.getRaw(PATHS + each))
                        .collect(joining(",")));
        job.setInputFormatClass(StepInputFormat.class);
    }

    /** Plans in the job's own configuration, since planning leaves settings there for the tasks. */
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        String allPaths = conf.getRaw(FileInputFormat.INPUT_DIR);
        List<MapRoute> maps = StepShuffle.steps(conf).maps();
        List<InputSplit> splits = new ArrayList<>();
        StringJoiner passedOver = new StringJoiner(", ");
        long files = 0;
        try {
            for (int step = 0; step < maps.size(); step++) {
                conf.set(FileInputFormat.INPUT_DIR, conf.getRaw(PATHS + step));
                for (InputSplit split : format(step, conf).getSplits(job)) {
                    splits.add(new StepSplit(step, split));
                }
                files += conf.getLong(FileInputFormat.NUM_INPUT_FILES, 0);
                String passed = conf.get(PlannedInputFormat.PASSED_OVER, "");
                if (!passed.isEmpty()) {
                    passedOver.add("in " + maps.get(step).name() + " " + passed);
                }
            }
        } finally {
            conf.set(FileInputFormat.INPUT_DIR, allPaths);
        }
        conf.setLong(FileInputFormat.NUM_INPUT_FILES, files);
        conf.set(PlannedInputFormat.PASSED_OVER, passedOver.toString());
        return splits;
    }

    @Override
    public RecordReader<Object, Object> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        int step = ((StepSplit) split).step();
        conf.set(RejectNames.STEP, StepShuffle.steps(conf).maps().get(step).name());
        conf.setBoolean(RejectNames.SEVERAL_STEPS, true);
        return format(step, conf).createRecordReader(split, context);
    }

    @SuppressWarnings("unchecked") // The mapper takes any record.
    private static InputFormat<Object, Object> format(int step, Configuration conf) {
        return ReflectionUtils.newInstance(conf.getClass(FORMAT + step, null, InputFormat.class), conf);
    }
}
