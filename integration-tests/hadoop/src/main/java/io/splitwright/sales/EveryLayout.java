package io.splitwright.sales;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ToolRunner;
import org.apache.hadoop.util.VersionInfo;

/**
 * Runs a job over each layout, with cuts, compression, a shuffle and bad records, and checks each byte of its output. It
 * needs no test library, so it runs on whatever class path is under test.
 */
public final class EveryLayout {
    private EveryLayout() {}

    /** Takes a directory to work in. */
    public static void main(String[] args) throws Exception {
        Path directory = new Path(args[0]);
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", directory + "/tmp");
        conf.set("mapreduce.jobtracker.staging.root.dir", directory + "/staging");
        for (Layout layout : Layout.values()) {
            check(layout, new Folder(conf, new Path(directory, layout.name())));
            System.out.println(layout + " is right on Hadoop " + VersionInfo.getVersion());
        }
    }

    /** Sorts a plain, a bzip2 and a gzip file into one. Throws an {@code AssertionError} if the result is wrong. */
    public static void check(Layout layout, Folder folder) throws Exception {
        int count = layout == Layout.WHOLE_FILE ? 12 : 600;
        List<Long> plain = new ArrayList<>(Ids.someBad(1, count, count / 4));
        Collections.reverse(plain);
        Folder input = folder.resolve("in");
        input.write(layout.files("a.gz", Ids.good(2L * count + 1, count)));
        input.write(layout.files("b.bz2", Ids.good(count + 1L, count)));
        input.write(layout.files("c", plain));

        Configuration conf = new Configuration(folder.conf());
        conf.set("splitwright.split.max.size", layout == Layout.WHOLE_FILE ? "256KiB" : "4KiB");
        conf.setInt("mapreduce.job.reduces", 1);
        conf.setInt("mapreduce.task.io.sort.mb", 1);
        conf.setBoolean("mapreduce.map.output.compress", true);
        conf.setBoolean("mapreduce.output.fileoutputformat.compress", layout != Layout.WHOLE_FILE);
        conf.set("mapreduce.output.fileoutputformat.compress.codec", "org.apache.hadoop.io.compress.GzipCodec");
        Folder output = folder.resolve("out");
        String[] args = {input.path().toString(), output.path().toString()};
        expect(layout + " exit code", 0, ToolRunner.run(conf, layout.sortJob(), args));

        List<Long> sorted = new ArrayList<>(Ids.withoutBad(Ids.someBad(1, count, count / 4)));
        sorted.addAll(Ids.good(count + 1L, 2 * count));
        Map<String, byte[]> expected = layout.files("part-r-00000" + layout.extension() + ".gz", sorted);
        Map<String, byte[]> actual = output.read();
        expect(layout + " files", Set.copyOf(expected.keySet()), actual.keySet());
        expected.forEach((name, content) ->
                expect("first wrong byte of " + layout + " " + name, -1, Arrays.mismatch(content, actual.get(name))));
        expect(
                layout + " rejected records",
                layout.badRecords("c", plain).stream().sorted().toList(),
                output.rejected(input));
    }

    private static void expect(String what, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError(what + ": expected " + expected + " but found " + actual);
        }
    }
}
