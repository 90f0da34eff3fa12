package io.splitwright.example.image;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.Plan;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@link Convert}. The generated driver would do, but for the progress bar and the summary. */
@Command(
        name = "example-image/run",
        customSynopsis = "example-image/run [GENERIC OPTIONS] [IN OUT] [OPTIONS]",
        separator = " ",
        sortOptions = false,
        description = {
            "",
            "Converts every JPEG, PNG, BMP, GIF, TIFF and WebP image below IN, and writes it to the same place below"
                    + " OUT, which must not exist. With no IN and OUT, it draws a few pictures and converts those.",
            ""
        },
        footer = {
            "",
            "Hadoop's generic options come first: -conf FILE, -D NAME=VALUE, -fs URI, -jt HOST:PORT, -files, -libjars"
                    + " and -archives.",
            "",
            "The exit code is 0 if every image was converted, 1 if some were not, and 2 if the job did not start."
        })
public final class Main extends Configured implements Tool, Callable<Integer> {
    private static final int INCOMPLETE = 1;
    private static final int NOT_STARTED = 2;

    @Parameters(hidden = true)
    List<String> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "bmp|png|jpg|tiff", description = "The format to write; bmp by default.")
    @Nullable
    String format;

    @Option(names = "--fit", paramLabel = "PIXELS", description = "Shrink each image until no side is longer.")
    @Nullable
    Integer fit;

    @Option(names = "--grayscale", description = "Leave out the colors.")
    boolean grayscale;

    @Option(names = "--stretch", description = "Scale samples of over 8 bits from their lowest to their highest.")
    boolean stretch;

    @Option(names = "-D", hidden = true) // Hadoop takes it only before the other arguments.
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;

    Main(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        Charset terminal = Charset.defaultCharset();
        System.exit(new Main(new PrintWriter(System.out, true, terminal), new PrintWriter(System.err, true, terminal))
                .launch(args));
    }

    int launch(String... args) {
        try {
            return ToolRunner.run(this, args);
        } catch (Exception e) {
            return complain(e, NOT_STARTED);
        }
    }

    @Override
    public int run(String[] args) {
        return new CommandLine(this)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> complain(e, NOT_STARTED))
                .setExecutionExceptionHandler((e, command, parsed) -> complain(e, NOT_STARTED))
                .execute(args);
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ClassNotFoundException {
        applyOptions(getConf());
        if (paths.isEmpty()) {
            java.nio.file.Path demo = Files.createTempDirectory("splitwright-example");
            SamplePictures.draw(demo.resolve("in"));
            out.println("Drew sample pictures in " + demo.resolve("in"));
            return convert(
                    new Path(demo.resolve("in").toUri()),
                    new Path(demo.resolve("out").toUri()));
        } else if (paths.size() != 2 || paths.contains("")) {
            throw new IllegalArgumentException("Give both IN and OUT, or neither. See --help.");
        }
        return convert(ConvertDriver.path(paths.get(0)), ConvertDriver.path(paths.get(1)));
    }

    private void applyOptions(Configuration conf) {
        settings.forEach(conf::set);
        if (format != null) {
            conf.set(Style.FORMAT, format);
        }
        if (fit != null) {
            conf.setInt(Style.FIT, fit);
        }
        if (grayscale) {
            conf.setBoolean(Style.GRAYSCALE, true);
        }
        if (stretch) {
            conf.setBoolean(Style.STRETCH, true);
        }
        Style.of(conf); // A bad value is refused now, not in every task.
    }

    private int convert(Path input, Path output) throws IOException, InterruptedException, ClassNotFoundException {
        long start = System.nanoTime();
        ConvertDriver driver = new ConvertDriver();
        driver.setConf(getConf());
        try (Job job = driver.createJob(List.of(input), output);
                LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            if (output.getFileSystem(getConf()).exists(output)) {
                throw new IOException("The output " + Summary.shown(output) + " already exists. Name a new folder.");
            }
            Plan plan = new PhotoInputFormat().plan(job);
            new Progress(job, plan.files(), out).submitAndWait();
            if (!job.isSuccessful()) {
                String reported = job.getStatus().getFailureInfo();
                err.println("The job failed, and wrote nothing: "
                        + failures.first().map(Main::reason).orElse(reported));
                removeIfEmpty(output);
                return INCOMPLETE;
            }
            return new Summary(job, plan, input, output).print(out, (System.nanoTime() - start) / 1e9) ? 0 : INCOMPLETE;
        }
    }

    /** A failed job leaves its folder behind, which would block the next try. */
    private void removeIfEmpty(Path folder) throws IOException {
        FileSystem store = folder.getFileSystem(getConf());
        if (store.exists(folder) && store.listStatus(folder).length == 0) {
            store.delete(folder, /* recursive= */ false);
        }
    }

    private int complain(Exception problem, int exitCode) {
        err.println(reason(problem));
        return exitCode;
    }

    private static String reason(Throwable problem) {
        // The message of a FileSystemException is often just a path.
        String message = problem instanceof FileSystemException ? null : problem.getMessage();
        return Objects.requireNonNullElse(message, problem.toString()).strip();
    }
}
