package io.splitwright.runtime;

import io.splitwright.runtime.format.SettingNames;
import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.MapRoute;
import io.splitwright.runtime.format.steps.StepFailure;
import io.splitwright.runtime.format.steps.TaskFailure;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.runtime.hadoop.job.InputArguments;
import io.splitwright.runtime.hadoop.job.LocalDefaults;
import io.splitwright.runtime.hadoop.job.StepReducer;
import io.splitwright.runtime.hadoop.shuffle.StepShuffle;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** The command line and the set-up of a generated job. */
public abstract class JobDriver extends Configured implements Tool {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;
    private static final Pattern HAS_SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:/.*", Pattern.DOTALL);

    private final JobSteps<?> steps;
    private final String name;
    private final List<String> inputNames;

    protected JobDriver(JobSteps<?> steps) {
        this.steps = steps;
        name = steps.name();
        inputNames = steps.maps().stream().map(MapRoute::name).toList();
    }

    /** Takes the paths of each map step, in the order of the steps. */
    protected abstract void wire(Job job, Path[][] inputs, Path output) throws IOException;

    protected static void reduceWith(Job job, Class<? extends StepReducer> reducer) throws IOException {
        if (job.getNumReduceTasks() == 0) {
            throw new IOException(
                    MRJobConfig.NUM_REDUCES + " is 0, which would leave out the @ReduceStep. Set it to 1 or more.");
        }
        job.setReducerClass(reducer);
    }

    /** The job, ready to be submitted, for a program that has a command line of its own. */
    public final Job createJob(List<Path> inputs, Path output) throws IOException {
        return createJob(ofOnlyStep(inputs), output);
    }

    private Map<String, List<Path>> ofOnlyStep(List<Path> inputs) {
        if (inputNames.size() > 1) {
            throw new IllegalArgumentException(
                    name + " has the inputs " + inputNames + ". Give a Map with the paths of each.");
        }
        return Map.of(inputNames.get(0), inputs);
    }

    /** The same for a job with several inputs. Each has the name of its map step. */
    public final Job createJob(Map<String, List<Path>> inputs, Path output) throws IOException {
        steps.requireInputs(inputs.keySet());
        Job job = Job.getInstance(getConf() == null ? new Configuration() : getConf());
        if (job.getJobName().isEmpty()) {
            job.setJobName(name);
        }
        if (job.getJar() == null) {
            job.setJarByClass(getClass());
        }
        Settings settings = new HadoopSettings(job.getConfiguration());
        settings.asMap().keySet().forEach(SettingNames::check);
        steps.checkColumnChoices(settings).forEach(job.getConfiguration()::set);
        job.getConfiguration().set(RejectNames.STEP, inputNames.get(0));
        LocalDefaults.apply(job.getConfiguration());
        StepShuffle.register(job, steps);
        Path[][] paths = inputNames.stream()
                .map(each -> Objects.requireNonNull(inputs.get(each)).toArray(Path[]::new))
                .toArray(Path[][]::new);
        wire(job, paths, output);
        return job;
    }

    /**
     * As {@link #createJob}, but the job adds its files to {@code output}, which may exist, and replaces none. What a
     * dead job has left there is taken away first, so the caller can list the output to see what has been done.
     */
    public final Job createAddingJob(List<Path> inputs, Path output) throws IOException {
        return createAddingJob(ofOnlyStep(inputs), output);
    }

    /** The same for a job with several inputs. */
    public final Job createAddingJob(Map<String, List<Path>> inputs, Path output) throws IOException {
        Job job = createJob(inputs, output);
        job.getConfiguration().setBoolean(Addition.SETTING.name(), true);
        Addition.settle(output, job.getConfiguration());
        return job;
    }

    /** As {@link #createJob}, with this driver's progress bar, summary and list of rejects. */
    public final JobRun newRun(List<Path> inputs, Path output) throws IOException {
        return newRun(ofOnlyStep(inputs), output);
    }

    /** The same for a job with several inputs. */
    public final JobRun newRun(Map<String, List<Path>> inputs, Path output) throws IOException {
        return new JobRun(name, createJob(inputs, output), output);
    }

    /** Takes the generic options from {@code args}, runs the job, and gives the exit code. */
    protected final int launch(String[] args) {
        try {
            return ToolRunner.run(this, args);
        } catch (Exception e) {
            return fail(e);
        }
    }

    /** Runs the job on the inputs and the output that {@code args} names, and gives the exit code. */
    @Override
    public final int run(String[] args) throws InterruptedException, ClassNotFoundException {
        if (args.length < 2 || Stream.of(args).anyMatch(arg -> arg.isEmpty() || arg.startsWith("-"))) {
            boolean askedForHelp = List.of(args).contains("--help");
            PrintStream out = askedForHelp ? System.out : System.err;
            Stream.of(args)
                    .filter(arg -> !askedForHelp && arg.startsWith("-"))
                    .findFirst()
                    .ifPresent(arg -> out.println(
                            arg + " is no option here. Generic options, such as -D, come before the paths."));
            out.println("Usage: " + getClass().getName() + " [GENERIC OPTIONS] " + InputArguments.usage(steps)
                    + " OUTPUT\n");
            ToolRunner.printGenericCommandUsage(out);
            return askedForHelp ? 0 : MISUSED;
        }
        Map<String, List<Path>> inputs;
        try {
            inputs = InputArguments.parse(steps, List.of(args));
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            return MISUSED;
        }
        Path output = path(args[args.length - 1]);
        try {
            return report(newRun(inputs, output).execute());
        } catch (IOException | FSError e) {
            return fail(e);
        } catch (IllegalArgumentException badSetting) {
            return fail(new IOException(badSetting.getMessage(), badSetting));
        }
    }

    private static int report(JobResult result) {
        result.thrown().ifPresent(JobDriver::traceIfBug);
        if (!result.rejects().isEmpty()) {
            System.err.println("Rejected:");
            result.rejects().forEach(line -> System.err.println("  " + line));
        }
        System.err.println(result.summary());
        return result.failure().isPresent() ? FAILED : 0;
    }

    private int fail(Throwable failure) {
        Throwable cause = TaskFailure.unwrap(failure);
        traceIfBug(cause);
        System.err.println(name + " failed: " + JobRun.reason(cause));
        return FAILED;
    }

    private static void traceIfBug(Throwable cause) {
        if (cause instanceof StepFailure) {
            Objects.requireNonNull(cause.getCause()).printStackTrace(System.err);
        } else if (!JobRun.isComplaint(cause)) {
            cause.printStackTrace(System.err);
        }
    }

    /** A command line's path or URI. Hadoop would take what precedes the colon of {@code 10:30.png} for a scheme. */
    public static Path path(String argument) {
        return HAS_SCHEME.matcher(argument).matches() ? new Path(argument) : new Path(null, null, argument);
    }
}
