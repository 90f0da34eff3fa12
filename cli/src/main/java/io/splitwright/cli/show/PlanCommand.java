package io.splitwright.cli.show;

import static io.splitwright.cli.shell.Terminal.counted;
import static io.splitwright.cli.shell.Terminal.harmless;

import io.splitwright.cli.input.HadoopFormats;
import io.splitwright.cli.input.RecordOptions;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.testkit.Plans;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Shows a format's splits as a table. */
@Command(
        name = "plan",
        description = {
            "Show a job's splits with their sizes and hosts, and why a file is not cut.",
            "In place of a record, it takes the name of any InputFormat of the mapreduce API."
        })
public final class PlanCommand implements Subcommand {
    private static final String ROW = "%5s  %15s  %-20s  %s%n";

    @Mixin
    RecordOptions record = new RecordOptions();

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "PATH", description = "A file, a folder or a glob.")
    List<String> paths = new ArrayList<>();

    @Mixin
    StorageOptions storage = new StorageOptions();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        InputFormat<?, ?> format = HadoopFormats.named(record, storage);
        Job job = Job.getInstance(storage.configuration());
        for (String path : paths) {
            FileInputFormat.addInputPath(job, storage.hadoopPath(path));
        }
        Plan plan;
        try {
            plan = Plans.of(format, job);
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageError(Reasons.of(e));
        }
        print(plan, job, terminal.out());
        return FINE;
    }

    private static void print(Plan plan, Job job, PrintStream out) throws IOException, InterruptedException {
        out.printf(Locale.ROOT, ROW, "split", "bytes", "hosts", "file:start+length");
        long total = 0;
        int number = 0;
        for (InputSplit split : plan.splits()) {
            List<Piece> pieces = Plans.pieces(split, job);
            // A split of empty files claims one byte, so that Spark keeps it.
            long bytes = pieces.isEmpty()
                    ? split.getLength()
                    : pieces.stream().mapToLong(Piece::length).sum();
            String hosts = split.getLocations().length == 0 ? "-" : String.join(",", split.getLocations());
            String first = pieces.isEmpty() ? harmless(split.toString()) : range(pieces.get(0));
            out.printf(Locale.ROOT, ROW, ++number, bytes, hosts, first);
            pieces.stream().skip(1).forEach(piece -> out.printf(Locale.ROOT, ROW, "", "", "", range(piece)));
            total += bytes;
        }
        out.println(counted(number, "split") + " of " + counted(plan.files(), "file") + ", " + counted(total, "byte")
                + " in all");
        plan.notCut().forEach((file, why) -> out.println("not cut: " + harmless(file) + ", because " + why));
        plan.passedOver().forEach((why, count) -> out.println("passed over: " + count + ", because " + why.cause()));
    }

    private static String range(Piece piece) {
        return harmless(piece.location()) + ":" + piece.start() + "+" + piece.length();
    }
}
