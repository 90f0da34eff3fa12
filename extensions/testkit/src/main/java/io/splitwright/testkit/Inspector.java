package io.splitwright.testkit;

import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.GenericOptionsParser;
import org.apache.hadoop.util.ReflectionUtils;

/** The command line: shows a format's splits or first records, or checks its cuts. Run it with {@code --help}. */
public final class Inspector {
    private static final int FINE = 0;
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    private final PrintStream out;
    private final PrintStream err;

    Inspector(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(new Inspector(System.out, System.err).run(args));
    }

    /** Gives the exit code. */
    int run(String... args) throws InterruptedException {
        if (List.of(args).contains("--help") || List.of(args).contains("-h")) {
            out.print(Arguments.HELP);
            return FINE;
        }
        try {
            return run(Arguments.parse(args));
        } catch (Arguments.Misuse e) {
            err.println(e.getMessage() + " Run with --help for the usage.");
            return MISUSED;
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return FAILED;
        } catch (IOException | RuntimeException e) {
            err.println(Phrases.cause(e));
            return FAILED;
        }
    }

    private int run(Arguments arguments) throws IOException, InterruptedException, Arguments.Misuse {
        Configuration conf = new Configuration();
        new GenericOptionsParser(conf, arguments.genericOptions().toArray(String[]::new));
        Job job = Job.getInstance(conf);
        InputFormat<?, ?> format = format(arguments.format(), job.getConfiguration());
        FileInputFormat.setInputPaths(
                job, arguments.paths().stream().map(Path::new).toArray(Path[]::new));
        try (Scratch scratch = new Scratch()) {
            scratch.takeRejected(job.getConfiguration());
            return switch (arguments.command()) {
                case PLAN -> {
                    PlanPrinter.print(format, job, out);
                    yield FINE;
                }
                case HEAD -> head(format, job, arguments.records());
                case CHECK -> check(format, job, arguments);
            };
        }
    }

    private <V> int head(InputFormat<?, V> format, Job job, int records) throws IOException, InterruptedException {
        List<InputSplit> splits = format.getSplits(job);
        try (RecordCursor<V> cursor = new RecordCursor<>(format, new JobConf(job.getConfiguration()), splits)) {
            for (int shown = 0; shown < records && cursor.next(); shown++) {
                out.println(Rendering.SHORT.of(cursor.key()) + "\t" + Rendering.SHORT.of(cursor.value()));
            }
            if (cursor.rejected() > 0) {
                err.println("Skipped " + Phrases.count(cursor.rejected(), "bad record") + " on the way.");
            }
            Exception failure = cursor.failure();
            if (failure != null) {
                // Our readers name the file themselves.
                String where = format instanceof PlannedInputFormat ? "" : "Cannot read " + cursor.split() + ": ";
                err.println(Rendering.plain(where + Phrases.cause(failure)));
            }
            return failure == null ? FINE : FAILED;
        }
    }

    private int check(InputFormat<?, ?> format, Job job, Arguments arguments) throws IOException, InterruptedException {
        Set<Path> files = new LinkedHashSet<>();
        for (InputSplit split : format.getSplits(job)) {
            Inputs.pieces(split, job.getConfiguration()).forEach(piece -> files.add(new Path(piece.location())));
        }
        if (files.isEmpty()) {
            throw new IOException("The format's splits name no file to check. Give it a file that is not empty.");
        }
        SplitChecker<?> checker = arguments.tune(SplitChecker.of(format, job.getConfiguration()));
        int exit = FINE;
        for (Path file : files) {
            try {
                CutReport report = checker.check(file);
                out.println((report.isExact() ? "ok     " : "FAULT  ") + Rendering.plain(report.toString()));
                exit = report.isExact() ? exit : FAILED;
            } catch (IOException e) {
                out.println("ERROR  " + Rendering.plain(Phrases.cause(e)));
                exit = FAILED;
            }
        }
        return exit;
    }

    /** A record's name stands for the input format that was generated for it. */
    private static InputFormat<?, ?> format(String name, Configuration conf) throws Arguments.Misuse {
        Class<?> type = conf.getClassByNameOrNull(name);
        if (type == null) {
            throw new Arguments.Misuse("There is no class " + name + " on the class path. Give its full name, and add"
                    + " its jar with -libjars or HADOOP_CLASSPATH.");
        }
        if (type.isRecord() || type.isSealed()) {
            return format(name.replace('$', '_') + "InputFormat", conf);
        }
        if (!InputFormat.class.isAssignableFrom(type)) {
            throw new Arguments.Misuse(name + " is neither a record nor an org.apache.hadoop.mapreduce.InputFormat.");
        }
        return (InputFormat<?, ?>) ReflectionUtils.newInstance(type, conf);
    }
}
