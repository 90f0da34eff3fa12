package io.splitwright.cli.check;

import static io.splitwright.cli.shell.Terminal.counted;
import static io.splitwright.cli.shell.Terminal.harmless;

import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.testkit.CutReport;
import io.splitwright.testkit.Plans;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin that reads files under many cuts, with the testkit. */
final class CutCheck {
    /** Each takes seconds, and a fault of the format shows in most. */
    private static final int MOST_FILES = 10;

    @Option(names = "--cuts", paramLabel = "N", description = "How many cuts to try in a file at most; 0 for none.")
    @Nullable
    Integer cuts;

    @Option(names = "--seed", paramLabel = "N", description = "Picks other cuts.")
    @Nullable
    Long seed;

    boolean isWanted() {
        UsageError.require(cuts == null || cuts >= 0, "--cuts needs a whole number from 0 on, not " + cuts + ".");
        return cuts == null || cuts > 0;
    }

    /** Whether no cut changes what is read. A file that is known to be faulty must only fail under every cut. */
    boolean run(InputFormat<?, ?> format, List<String> paths, boolean faulty, StorageOptions storage, Terminal terminal)
            throws IOException, InterruptedException {
        SplitChecker<?> checker = SplitChecker.of(format, storage.configuration());
        checker = cuts == null ? checker : checker.maxCuts(cuts);
        checker = seed == null ? checker : checker.seed(seed);
        checker = faulty ? checker.allowingFailure() : checker;
        List<String> files = files(format, paths, storage);
        int count = Math.min(files.size(), MOST_FILES);
        terminal.out()
                .println(
                        count == files.size()
                                ? "Cuts:"
                                : "Cuts, in " + count + " of " + counted(files.size(), "file") + ":");
        boolean exact = true;
        for (int i = 0; i < count; i++) {
            terminal.flush();
            String line;
            try {
                CutReport report = checker.check(new Path(files.get((int) ((long) i * files.size() / count))));
                line = (report.isExact() ? "ok     " : "FAULT  ") + report;
                exact &= report.isExact();
            } catch (IOException e) {
                line = "ERROR  " + Reasons.of(e);
                exact = false;
            }
            line.lines().forEach(part -> terminal.out().println("  " + harmless(part)));
        }
        return exact;
    }

    private static List<String> files(InputFormat<?, ?> format, List<String> paths, StorageOptions storage)
            throws IOException, InterruptedException {
        Job job = Job.getInstance(storage.configuration());
        for (String path : paths) {
            FileInputFormat.addInputPath(job, storage.hadoopPath(path));
        }
        List<Piece> pieces = new ArrayList<>();
        try {
            for (InputSplit split : Plans.of(format, job).splits()) {
                pieces.addAll(Plans.pieces(split, job));
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageError(Reasons.of(e));
        }
        return pieces.stream().map(Piece::location).distinct().sorted().toList();
    }
}
