package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/** The words for what a job has done: every count that is not zero. */
public final class Summary {
    private static final String PLURAL = "(s)";

    private Summary() {}

    public static String of(String name, Job job, @Nullable Counters counters, Path output, List<String> notes) {
        StringJoiner line = new StringJoiner("; ");
        if (counters == null) {
            line.add(name + " wrote " + output);
        } else {
            TaskCounter written =
                    job.getNumReduceTasks() == 0 ? TaskCounter.MAP_OUTPUT_RECORDS : TaskCounter.REDUCE_OUTPUT_RECORDS;
            StringJoiner places = new StringJoiner(", ");
            if (!StepOutputs.NoResults.class
                    .getName()
                    .equals(job.getConfiguration().get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR))) {
                places.add(counters.findCounter(written).getValue() + " to " + output);
            }
            for (Counter each : counters.getGroup(StepOutputs.COUNTERS)) {
                places.add(each.getValue() + " to " + new Path(output, each.getName()));
            }
            line.add(name + " read "
                    + (counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue()
                            + counters.findCounter(TaskRejects.COUNTERS, TaskRejects.UNDECODED)
                                    .getValue())
                    + " records and wrote "
                    + places);
            Path kept = TaskRejects.DIRECTORY.get(
                    new HadoopSettings(job.getConfiguration()), new Path(output, RejectedRecord.DIRECTORY));
            addFormatCounts(counters, kept, line);
            addStepCounts(stepCounts(name, counters), line);
        }
        notes.forEach(line::add);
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
            String words = counted(count, words(counter));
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
            case OTHER_REJECTS -> "rejected record(s) of other inputs or of steps";
            case NUL_RUNS -> "run(s) of NUL bytes";
            case MEMBERS_PASSED_OVER -> "archive member(s)";
            case ANIMATION_FRAMES -> "later animation frame(s)";
            case EXTRA_BANDS -> "extra image band(s)";
            case FURTHER_PAGES -> "later TIFF page(s)";
        };
    }

    public static Map<String, Long> stepCounts(String name, Counters counters) {
        Map<String, Long> counts = new TreeMap<>();
        counters.getGroup(name).forEach(counter -> counts.put(counter.getName(), counter.getValue()));
        return Collections.unmodifiableMap(counts);
    }

    private static void addStepCounts(Map<String, Long> counts, StringJoiner line) {
        List<String> plain = new ArrayList<>();
        counts.forEach((counter, count) -> {
            if (count != 0 && !counter.contains(PLURAL)) {
                plain.add(printable(counter) + " = " + count);
            }
        });
        if (!plain.isEmpty()) {
            line.add("its steps counted " + String.join(", ", plain));
        }
    }

    /** A counter such as {@code trip(s) unpaid} is a sentence already. */
    public static void noteSteps(Map<String, Long> counts, List<String> notes) {
        counts.forEach((counter, count) -> note(counter.contains(PLURAL) ? count : 0, counter, notes));
    }

    public static void notePassedOver(Map<PassedOver, Long> counts, List<String> notes) {
        counts.forEach((why, count) -> note(
                count,
                (why == PassedOver.NOT_INCLUDED ? "file(s)" : "name(s)") + " passed over: " + why.cause(),
                notes));
    }

    public static void note(long count, String words, List<String> notes) {
        if (count != 0) {
            notes.add(printable(counted(count, words)));
        }
    }

    private static String counted(long count, String words) {
        return count + " " + words.replace(PLURAL, count == 1 ? "" : "s");
    }

    /** A file's name or a cell must not steer the terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
