package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.hadoop.Defaults;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;

/** One line on a terminal that shows how far a job is. The cursor waits at its start, so that a log line replaces it. */
public final class ProgressBar implements AutoCloseable {
    private static final Setting<Boolean> SHOWN = Setting.ofBoolean("splitwright.progress");
    private static final int WIDTH = 24;
    private static final int LOCAL_MILLIS = 100;
    private static final int CLUSTER_MILLIS = 1000;
    private static final String CLEAR_LINE = "\033[K";

    /** The share of a reducer's progress that Hadoop gives to fetching and sorting. */
    private static final float SHUFFLE = 2f / 3;

    private final Job job;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private @Nullable PrintStream out;

    /** Comes before the job is submitted, since local tasks must be told to report more often. */
    @SuppressWarnings("SystemConsoleNull") // Its other test needs Java 22. On 17, 21 and 25, null means no terminal.
    public ProgressBar(Job job) {
        this.job = job;
        Configuration conf = job.getConfiguration();
        Optional<Boolean> asked = SHOWN.find(new HadoopSettings(conf));
        boolean terminal = System.console() != null && !"dumb".equals(System.getenv("TERM"));
        if (asked.orElse(terminal)) {
            out = terminal ? System.out : System.err; // Only of the first does Java tell whether it is redirected.
            if (LocalDefaults.isLocal(conf)) {
                Defaults.suggest(conf, MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, LOCAL_MILLIS);
            }
        }
    }

    /** Follows the job's submission. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing ends it.
    public void start() {
        if (out != null) {
            int millis = LocalDefaults.isLocal(job.getConfiguration()) ? LOCAL_MILLIS : CLUSTER_MILLIS;
            draw();
            timer.scheduleWithFixedDelay(this::draw, millis, millis, TimeUnit.MILLISECONDS);
        }
    }

    private void draw() {
        try {
            Counters counters = job.getCounters();
            show(line(counters == null ? new Counters() : counters));
        } catch (IOException | RuntimeException e) {
            show(""); // Whoever waits for the job hears of any lasting trouble.
        }
    }

    private String line(Counters counters) throws IOException {
        long reduced = counters.findCounter(TaskCounter.REDUCE_INPUT_RECORDS).getValue();
        if (reduced > 0) {
            return bar("Reducing", (job.reduceProgress() - SHUFFLE) / (1 - SHUFFLE), "records: %,d", reduced);
        }
        long files = counters.findCounter(FormatCounter.FILES_READ).getValue();
        long all = job.getConfiguration().getLong(FileInputFormat.NUM_INPUT_FILES, 0);
        long records = counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue();
        return all > 1 && files <= all
                ? bar("Reading ", job.mapProgress(), "%,d of %,d files", files, all)
                : bar("Reading ", job.mapProgress(), "records: %,d", records);
    }

    private static String bar(String phase, float share, String counted, Object... counts) {
        int percent = (int) Math.max(0, Math.min(100, 100 * share));
        int filled = WIDTH * percent / 100;
        return String.format(
                        Locale.ROOT,
                        "%s [%s%s] %3d%%  ",
                        phase,
                        "#".repeat(filled),
                        ".".repeat(WIDTH - filled),
                        percent)
                + String.format(Locale.ROOT, counted, counts);
    }

    private synchronized void show(String line) {
        if (out != null) {
            out.print(CLEAR_LINE + line + "\r");
            out.flush();
        }
    }

    @Override
    public synchronized void close() {
        timer.shutdown();
        show("");
        out = null;
    }
}
