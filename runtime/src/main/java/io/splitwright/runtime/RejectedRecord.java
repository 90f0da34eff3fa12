package io.splitwright.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * One line of a {@code _rejected} directory: a record that was skipped.
 *
 * @param file the input file that held it
 * @param offset where it started in that file
 * @param reason why it was skipped
 */
public record RejectedRecord(String file, long offset, String reason) {
    /** The directory, in a job's output, that holds its rejected records. */
    public static final String DIRECTORY = "_rejected";

    private static final String STRING = "\"((?:[^\"\\\\]++|\\\\.)*+)\"";
    private static final Pattern LINE =
            Pattern.compile("\\{\"file\":" + STRING + ",\"offset\":(-?\\d+),\"reason\":" + STRING + "[,}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");

    /**
     * Reads the records kept in {@code directory}, ordered by file and offset. It is {@link #DIRECTORY} in a job's
     * output, or the one that {@code splitwright.rejected.dir} names. Where nothing was rejected it does not exist,
     * and the list is empty.
     */
    public static List<RejectedRecord> readAll(Configuration conf, Path directory) throws IOException {
        FileSystem fs = directory.getFileSystem(conf);
        FileStatus[] files;
        try {
            files = fs.listStatus(directory, file -> file.getName().endsWith(".jsonl"));
        } catch (FileNotFoundException e) {
            return List.of();
        }
        List<RejectedRecord> records = new ArrayList<>();
        for (FileStatus file : files) {
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(fs.open(file.getPath()), UTF_8))) {
                int number = 1;
                for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                    Matcher fields = LINE.matcher(line);
                    if (!fields.lookingAt()) {
                        throw new IOException("Line " + number + " of " + file.getPath() + " is not a rejected record");
                    }
                    records.add(new RejectedRecord(
                            unescape(fields.group(1)), Long.parseLong(fields.group(2)), unescape(fields.group(3))));
                }
            }
        }
        records.sort(Comparator.comparing(RejectedRecord::file).thenComparingLong(RejectedRecord::offset));
        return records;
    }

    private static String unescape(String json) {
        return ESCAPE.matcher(json)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group(2)
                                : String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
    }
}
