package io.splitwright.testkit;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Shows a format's splits as a table. */
final class PlanPrinter {
    private static final String ROW = "%5s  %15s  %-20s  %s%n";

    private PlanPrinter() {}

    static void print(InputFormat<?, ?> format, JobContext job, PrintStream out)
            throws IOException, InterruptedException {
        Plan plan = format instanceof PlannedInputFormat<?, ?> ours ? ours.plan(job) : planOfAnother(format, job);
        out.printf(Locale.ROOT, ROW, "split", "bytes", "hosts", "file:start+length");
        long total = 0;
        int number = 0;
        for (InputSplit split : plan.splits()) {
            List<Piece> pieces = Inputs.pieces(split, job.getConfiguration());
            // A split of empty files claims one byte, so that Spark keeps it.
            long bytes = pieces.isEmpty()
                    ? split.getLength()
                    : pieces.stream().mapToLong(Piece::length).sum();
            String hosts = split.getLocations().length == 0 ? "-" : String.join(",", split.getLocations());
            String first = pieces.isEmpty() ? split.toString() : range(pieces.get(0));
            out.printf(Locale.ROOT, ROW, ++number, bytes, hosts, Rendering.plain(first));
            pieces.stream()
                    .skip(1)
                    .forEach(piece -> out.printf(Locale.ROOT, ROW, "", "", "", Rendering.plain(range(piece))));
            total += bytes;
        }
        out.println(Phrases.count(number, "split") + " of " + Phrases.count(plan.files(), "file") + ", "
                + Phrases.count(total, "byte") + " in all");
        plan.notCut().forEach((file, why) -> out.println("not cut: " + Rendering.plain(file) + ", because " + why));
        plan.passedOver().forEach((why, count) -> out.println("passed over: " + count + ", because " + why.cause()));
    }

    private static Plan planOfAnother(InputFormat<?, ?> format, JobContext job)
            throws IOException, InterruptedException {
        List<InputSplit> splits = format.getSplits(job);
        List<Piece> pieces = new ArrayList<>();
        for (InputSplit split : splits) {
            pieces.addAll(Inputs.pieces(split, job.getConfiguration()));
        }
        Map<String, String> notCut = new LinkedHashMap<>();
        for (Piece piece : pieces) {
            if (format instanceof FileInputFormat<?, ?> files
                    && piece.isWholeFile()
                    && !Inputs.isSplitable(files, job, new Path(piece.location()))) {
                notCut.put(piece.location(), "the format's isSplitable is false for it");
            }
        }
        int files = (int) pieces.stream().map(Piece::location).distinct().count();
        return new Plan(splits, files, notCut, Map.of());
    }

    private static String range(Piece piece) {
        return piece.location() + ":" + piece.start() + "+" + piece.length();
    }
}
