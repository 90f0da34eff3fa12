package io.splitwright.runtime;

import io.splitwright.runtime.format.steps.TaskFailure;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.format.wholefile.Shards;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.job.PendingFiles;
import io.splitwright.runtime.hadoop.job.ProgressBar;
import io.splitwright.runtime.hadoop.job.RejectList;
import io.splitwright.runtime.hadoop.job.Resumption;
import io.splitwright.runtime.hadoop.job.StepOutputs;
import io.splitwright.runtime.hadoop.job.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.counters.LimitExceededException;
import org.jspecify.annotations.Nullable;

/** Runs a job as its generated driver does, for a program that has a command line of its own. It prints only the bar. */
public final class JobRun {
    private final String name;
    private final Job job;
    private final Path output;
    private final List<String> skipped = new ArrayList<>();
    private @Nullable PendingFiles files;
    private @Nullable Resumption resumption;
    private @Nullable Resumption tracked;

    JobRun(String name, Job job, Path output) {
        this.name = name;
        this.job = job;
        this.output = output;
    }

    /** The job, whose settings may change until it is {@linkplain #execute executed}. */
    public Job job() {
        return job;
    }

    /** Drops what the steps write to the {@link Output} of that name, so that this run makes no folder for it. */
    public void discard(String outputName) {
        StepOutputs.discard(job, outputName);
    }

    /** The paths of all input files, as {@code @FilePath} gives them. The job reads none that comes later. */
    public List<String> inputs() throws IOException, ClassNotFoundException {
        return files().paths();
    }

    /** As {@link #inputs}, and the files that are gone but whose results the output still holds. */
    public Set<String> sources() throws IOException, ClassNotFoundException {
        Set<String> sources = new LinkedHashSet<>(inputs());
        sources.addAll(resumption().sources());
        return sources;
    }

    /** Makes the job add to its output, and {@linkplain #track tracks} one result for each file, with no options. */
    public int resume(UnaryOperator<String> resultOf) throws IOException, ClassNotFoundException {
        job.getConfiguration().setBoolean(Addition.SETTING.name(), true);
        Addition.settle(output, job.getConfiguration());
        return track("", resultOf, UnaryOperator.identity());
    }

    /**
     * Records in the output which file gives which results. A job that adds to its output then leaves out each file
     * that is done, without opening it, and rejects each whose result is out of date or another's. Files in the output
     * are no input. If no file is left, no job is submitted.
     *
     * @param options whatever shapes the results, in the user's words. An output made with others is refused
     * @param resultOf gives the first result's path below the output, for one of {@link #inputs}
     * @param firstOf gives the first result's path for that of a further one in its folder, such as a second page
     * @return how many files are not done
     */
    public int track(String options, UnaryOperator<String> resultOf, UnaryOperator<String> firstOf)
            throws IOException, ClassNotFoundException {
        boolean adds = Addition.isAskedFor(job.getConfiguration());
        if (!adds
                && Shards.SIZE.find(new HadoopSettings(job.getConfiguration())).isPresent()) {
            return files().count(); // Shards cannot be resumed.
        } else if (!adds && Stores.directory(output, job.getConfiguration()).has("")) {
            throw new FileAlreadyExistsException("Output directory " + output + " already exists");
        }
        resumption().select(files(), options, resultOf, firstOf);
        tracked = resumption();
        Summary.note(tracked.done(), "file(s) done before, and not read again", skipped);
        Summary.note(tracked.refused().size(), "file(s) not done, as an older result is in the way", skipped);
        return files().count() + tracked.refused().size();
    }

    /**
     * Says that each record of an {@link Output} describes a result, as a manifest's rows do. After {@link #track}, it
     * takes out the older rows of results that are gone or will be listed again, so that each result has one.
     */
    public <T> void listsResults(String outputName, RecordFormat<T> format, Function<T, String> resultOf)
            throws IOException {
        if (tracked != null) {
            tracked.dropStaleRows(outputName, format, resultOf);
        }
    }

    /**
     * Submits the job and waits for its end, with a progress bar on a terminal.
     *
     * @throws IOException if it cannot start, as when the output exists or an input does not
     */
    public JobResult execute() throws IOException, InterruptedException, ClassNotFoundException {
        if (tracked == null) {
            return run();
        }
        tracked.begin();
        JobResult result = run();
        if (result.failure().isEmpty() || Addition.isAskedFor(job.getConfiguration())) {
            tracked.end();
        }
        return result;
    }

    private JobResult run() throws IOException, InterruptedException, ClassNotFoundException {
        RejectList rejects = new RejectList(job, output);
        if (files != null && files.count() == 0) {
            return success(new Counters(), rejects);
        }
        try (job;
                LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            if (succeeds()) {
                return success(job.getCounters(), rejects);
            }
            Optional<Throwable> thrown = failures.first().map(TaskFailure::unwrap);
            String reason =
                    thrown.isPresent() ? reason(thrown.get()) : job.getStatus().getFailureInfo();
            reason = "NA".equals(reason) ? "Hadoop gave no cause, but has logged one as a warning." : reason;
            return new JobResult(
                    Optional.of(reason), thrown, name + " failed: " + reason, Map.of(), List.of(), 0, List.of());
        }
    }

    /** A failed job leaves its output directory behind, empty, which would block the next try. */
    public void deleteOutputIfEmpty() throws IOException {
        Stores.directory(output, job.getConfiguration()).deleteIfEmpty("");
    }

    private boolean succeeds() throws IOException, InterruptedException, ClassNotFoundException {
        try (ProgressBar bar = new ProgressBar(job)) {
            if (files == null) {
                job.submit();
            } else {
                files.submit();
            }
            bar.start();
            return job.waitForCompletion(true);
        } catch (LimitExceededException e) {
            // Hadoop adds up the counters of a job that has failed for having too many.
            LocalFailures.note(job.getConfiguration(), e);
            return false;
        }
    }

    /** A cluster without a history server forgets the counters of a job that has ended. */
    private JobResult success(@Nullable Counters counters, RejectList rejects) {
        List<String> notes = new ArrayList<>(skipped);
        Map<String, Long> counts = counters == null ? Map.of() : Summary.stepCounts(name, counters);
        Summary.noteSteps(counts, notes);
        if (files != null) {
            // The second listing has passed over all that is not pending.
            Map<PassedOver, Long> passedOver = files.plan().passedOver();
            job.getConfiguration().set(PlannedInputFormat.PASSED_OVER, PassedOver.describe(passedOver));
        }
        String summary = Summary.of(name, job, counters, output, notes);
        if (files != null) {
            Summary.notePassedOver(files.plan().passedOver(), notes);
        }
        long rejected = counters == null
                ? 0
                : counters.findCounter(FormatCounter.RECORDS_REJECTED).getValue();
        List<String> lines = new ArrayList<>(tracked == null ? List.of() : tracked.refused());
        long notDone = lines.size() + rejected;
        lines.addAll(rejects.lines(rejected));
        return new JobResult(Optional.empty(), Optional.empty(), summary, counts, notes, notDone, lines);
    }

    private Resumption resumption() throws IOException, ClassNotFoundException {
        if (resumption == null) {
            files(); // It settles the output.
            resumption = new Resumption(output, job.getConfiguration());
        }
        return resumption;
    }

    private PendingFiles files() throws IOException, ClassNotFoundException {
        if (files == null) {
            if (Addition.isAskedFor(job.getConfiguration())) {
                Addition.settle(output, job.getConfiguration()); // An input may hold what a dead job has left.
            }
            files = new PendingFiles(job);
        }
        return files;
    }

    /** A complaint about input or output says it all. Anything else is likely a bug. */
    static boolean isComplaint(Throwable failure) {
        return (failure instanceof IOException || failure instanceof FSError) && failure.getMessage() != null;
    }

    static String reason(Throwable failure) {
        return isComplaint(failure) ? Reasons.of(failure) : failure.toString();
    }
}
