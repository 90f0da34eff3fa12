package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;

/** The closing line of a job that has succeeded: every count that is not zero. */
public final class Summary {
    private Summary() {}

    public static String of(String name, Job job, Path output) throws IOException {
        StringJoiner line = new StringJoiner("; ");
        Counters counters = job.getCounters();
        if (counters == null) {
            line.add(name + " wrote " + output);
        } else {
            TaskCounter written =
                    job.getNumReduceTasks() == 0 ? TaskCounter.MAP_OUTPUT_RECORDS : TaskCounter.REDUCE_OUTPUT_RECORDS;
            line.add(name + " read "
                    + counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue() + " records and wrote "
                    + counters.findCounter(written).getValue() + " to " + output);
            Path kept = TaskRejects.DIRECTORY.get(
                    new HadoopSettings(job.getConfiguration()), new Path(output, RejectedRecord.DIRECTORY));
            addFormatCounts(counters, kept, line);
            addStepCounts(counters.getGroup(name), line);
        }
        String passedOver = job.getConfiguration().get(PlannedInputFormat.PASSED_OVER, "");
        if (!passedOver.isEmpty()) {
            line.add("files and folders passed over: " + passedOver);
        }
        return line.toString();
    }

    private static void addFormatCounts(Counters counters, Path kept, StringJoiner line) {
        List<String> files = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        for (FormatCounter counter : FormatCounter.values()) {
            long count = counters.findCounter(counter).getValue();
            if (count == 0) {
                continue;
            }
            String words = count + " " + words(counter).replace("(s)", count == 1 ? "" : "s");
            switch (counter) {
                case RECORDS_REJECTED -> line.add("it rejected " + count + ", listed in " + kept);
                case FILES_READ, FILES_WRITTEN -> files.add(words);
                default -> passedOver.add(words);
            }
        }
        if (!passedOver.isEmpty()) {
            line.add("it passed over " + String.join(", ", passedOver));
        }
        if (!files.isEmpty()) {
            line.add(String.join(", ", files));
        }
    }

    private static String words(FormatCounter counter) {
        return switch (counter) {
            case FILES_READ -> "file(s) read";
            case RECORDS_REJECTED -> "rejected record(s)";
            case FILES_WRITTEN -> "file(s) written";
            case TITLE_LINES -> "title line(s)";
            case FILE_TRAILERS -> "file trailer(s)";
            case REPEATED_HEADERS -> "repeated header(s)";
            case EMPTY_ROWS -> "empty row(s)";
            case COMMENT_LINES -> "comment line(s)";
            case OTHER_FRAMES -> "frame(s) or element(s) that hold no record";
            case NUL_RUNS -> "run(s) of NUL bytes";
            case MEMBERS_PASSED_OVER -> "archive member(s)";
            case ANIMATION_FRAMES -> "later animation frame(s)";
            case EXTRA_BANDS -> "extra image band(s)";
        };
    }

    private static void addStepCounts(Iterable<Counter> counters, StringJoiner line) {
        List<String> counts = new ArrayList<>();
        for (Counter counter : counters) {
            if (counter.getValue() != 0) {
                counts.add(counter.getName().replaceAll("\\p{Cc}", "?") + " = " + counter.getValue());
            }
        }
        if (!counts.isEmpty()) {
            line.add("its steps counted " + String.join(", ", counts));
        }
    }
}
