package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.reject.RejectDirectory;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Tells people which records one job has rejected, though other jobs' may lie beside them. */
public final class RejectList {
    private static final Setting<Long> MOST = Setting.ofLong("splitwright.rejected.listed", 0, Integer.MAX_VALUE);
    private static final long USUALLY = 20;

    private final Job job;
    private final Configuration conf;
    private final long most;
    private final Path directory;
    private final Predicate<String> isOurs;

    /** Comes before the job is submitted. */
    public RejectList(Job job, Path output) throws IOException {
        this.job = job;
        conf = job.getConfiguration();
        HadoopSettings settings = new HadoopSettings(conf);
        most = MOST.get(settings, USUALLY);
        directory = TaskRejects.DIRECTORY.get(settings, new Path(output, RejectedRecord.DIRECTORY));
        if (TaskRejects.DIRECTORY.find(settings).isPresent()) {
            isOurs = name -> name.startsWith(job.getJobID() + "-");
        } else {
            isOurs = Predicate.not(olderFiles()::contains);
        }
    }

    private Set<String> olderFiles() {
        try {
            return Set.copyOf(RejectDirectory.at(directory, conf).list(""));
        } catch (IOException e) {
            return Set.of(); // Submission says better what is wrong with the output.
        }
    }

    /** Lines such as {@code a/b.csv, offset 12: the cause}, for some of {@code count} records. */
    public List<String> lines(long count) {
        if (count == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        try {
            Path[] inputs = FileInputFormat.getInputPaths(job);
            String folder = inputs.length == 1 ? inputs[0] + "/" : "";
            for (RejectedRecord record : RejectDirectory.read(conf, directory, isOurs, Math.min(count, most))) {
                String file = record.file().substring(record.file().startsWith(folder) ? folder.length() : 0);
                boolean isPart = record.offset() > 0
                        || (record.bytes().length > 0 && record.type().isEmpty());
                lines.add(Summary.printable(
                        file + (isPart ? ", offset " + record.offset() : "") + ": " + record.reason()));
            }
        } catch (IOException e) {
            return List.of("the list cannot be read: " + e.getMessage()); // The job has succeeded all the same.
        }
        if (!lines.isEmpty() && count > lines.size()) {
            lines.add("and " + (count - lines.size()) + " more");
        }
        return lines;
    }
}
