package io.splitwright.runtime.format;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of all our settings, so that a misspelt one is not silently ignored. */
public final class SettingNames {
    private static final String PREFIX = "splitwright.";

    /** Those that users may give. */
    public static final List<String> ALL =
            Stream.of("""
            column.converted.decimals column.types delimited.max.quoted.size
            delimited.refuse.leading.zeros file.max.size framed.look.ahead
            image.jpeg.quality image.max.pixels input.archives input.recursive input.rejected
            output.add output.compression output.max.partitions output.record output.shard.size
            parquet.compression parquet.row.group.size progress read.ahead.size read.ahead.threads
            read.buffer.size record record.max.size rejected.dir rejected.listed rejected.max.share
            rejected.umask split.max.size split.min.size split.open.cost split.pack
            split.parallelism split.slop write.behind.size write.threads""".split("\\s+")).map(name -> PREFIX + name).toList();

    /** What we put in a job's configuration ourselves, of which a user's may be a copy. */
    private static final Pattern INTERNAL = Pattern.compile(
            "splitwright\\.(job\\..+|output\\.(claim.*|add\\..+)|input\\.passed\\.over|rejected\\.plan\\.id)");

    private SettingNames() {}

    /** Refuses a name that starts like ours, but is none. */
    public static void check(String name) {
        if (name.regionMatches(true, 0, PREFIX, 0, PREFIX.length())
                && !ALL.contains(name)
                && !INTERNAL.matcher(name).matches()) {
            String lower = name.toLowerCase(Locale.ROOT);
            throw new IllegalArgumentException("There is no setting " + name + ". Did you mean "
                    + Collections.min(ALL, Comparator.comparingInt(known -> distance(known, lower))) + "?");
        }
    }

    /** Levenshtein's. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int changed = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
