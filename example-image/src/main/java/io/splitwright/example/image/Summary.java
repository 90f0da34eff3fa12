package io.splitwright.example.image;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.Plan;
import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;

/** Says what a finished job did, and what it left out. */
record Summary(Job job, Plan plan, Path input, Path output) {
    /** Gives whether every image was converted. */
    boolean print(PrintWriter out, double seconds) throws IOException {
        Configuration conf = job.getConfiguration();
        Counters counters = job.getCounters();
        Path kept =
                new Path(conf.get("splitwright.rejected.dir", new Path(output, RejectedRecord.DIRECTORY).toString()));
        List<RejectedRecord> rejected =
                counters.findCounter(FormatCounter.RECORDS_REJECTED).getValue() == 0
                        ? List.of()
                        : RejectedRecord.readAll(conf, kept);
        long failed = rejected.stream().map(RejectedRecord::file).distinct().count();

        out.printf(
                Locale.ROOT,
                "Converted %,d of %s (%,.1f megapixels read) to %s in %.1f s: %s%n",
                plan.files() - failed,
                counted(plan.files(), "image"),
                count(counters, Convert.PIXELS) / 1e6,
                Style.of(conf).format(),
                seconds,
                shown(output));
        note(
                out,
                count(counters, Convert.RENAMED),
                "image",
                "kept the old extension too, since a name would have been shared");
        note(out, count(counters, Convert.FURTHER_PAGES), "further TIFF page", "written, as NAME.page-2 and so on");
        note(out, count(counters, Convert.ANIMATIONS), "animation", "gave only the first frame");
        note(
                out,
                count(counters, Convert.EXTRA_BANDS),
                "image",
                "had further bands, such as infrared, which were left out");
        plan.passedOver().forEach((why, count) -> {
            if (why == PassedOver.NOT_INCLUDED) {
                note(out, count, "file", "passed over: not named as an image");
            } else {
                note(out, count, "name", "passed over: " + why.cause());
            }
        });
        if (failed > 0) {
            out.println(counted(failed, "image") + " could not be converted:");
            String folder = input.getFileSystem(conf).makeQualified(input) + "/";
            rejected.stream()
                    .map(bad -> (bad.file().startsWith(folder) ? bad.file().substring(folder.length()) : bad.file())
                            + ": " + bad.reason())
                    .map(line -> line.replaceAll("\\p{Cc}", "?")) // A name must not steer the terminal.
                    .sorted()
                    .forEach(line -> out.println("  " + line));
        }
        return failed == 0;
    }

    /** A local path without its scheme, as people write it. */
    static String shown(Path path) {
        return path.toString().replaceFirst("^file:", "");
    }

    private static long count(Counters counters, String name) {
        return counters.findCounter(Convert.class.getSimpleName(), name).getValue();
    }

    private static void note(PrintWriter out, long count, String noun, String remark) {
        if (count > 0) {
            out.println("  " + counted(count, noun) + " " + remark);
        }
    }

    private static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
