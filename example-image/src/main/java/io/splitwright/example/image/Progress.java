package io.splitwright.example.image;

import io.splitwright.runtime.FormatCounter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Runs a job and, on a terminal, shows a bar for the files read and then for the images converted. */
final class Progress {
    private static final int BAR = 30;
    private static final int LOCAL_MILLIS = 100;
    private static final int CLUSTER_MILLIS = 1000;
    private static final String CLEAR_LINE = "\r\033[K";

    private final Job job;
    private final int files;
    private final PrintWriter out;

    Progress(Job job, int files, PrintWriter out) {
        this.job = job;
        this.files = files;
        this.out = out;
    }

    @SuppressWarnings("SystemConsoleNull") // Its other test needs Java 22. On 17, 21 and 25, null means no terminal.
    void submitAndWait() throws IOException, InterruptedException, ClassNotFoundException {
        boolean terminal = System.console() != null;
        Configuration conf = job.getConfiguration();
        boolean local = conf.get(MRConfig.FRAMEWORK_NAME).equals(MRConfig.LOCAL_FRAMEWORK_NAME);
        if (local && terminal) {
            conf.setIfUnset(MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, Integer.toString(LOCAL_MILLIS));
        }
        job.submit();
        while (!job.isComplete()) {
            Counters counters = terminal ? job.getCounters() : null;
            if (counters != null) {
                show(line(counters));
            }
            Thread.sleep(local ? LOCAL_MILLIS : CLUSTER_MILLIS);
        }
        if (terminal) {
            show("");
        }
    }

    private String line(Counters counters) {
        long converting = counters.findCounter(TaskCounter.REDUCE_INPUT_RECORDS).getValue();
        return converting == 0
                ? bar(
                        "Reading   ",
                        counters.findCounter(FormatCounter.FILES_READ).getValue(),
                        files)
                : bar(
                        "Converting",
                        converting,
                        counters.findCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue());
    }

    private static String bar(String label, long done, long total) {
        int filled = (int) (BAR * done / Math.max(done, total));
        return String.format(
                Locale.ROOT, "%s [%s%s] %,d of %,d", label, "#".repeat(filled), ".".repeat(BAR - filled), done, total);
    }

    private void show(String line) {
        out.print(CLEAR_LINE + line);
        out.flush();
    }
}
