package io.splitwright.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@code _rejected} directory: a record that was skipped. Two are equal if their files, offsets and
 * reasons are.
 *
 * @param file the input file that held it
 * @param offset where it started in that file
 * @param reason why it was skipped
 * @param bytes the bytes that were kept; none for a whole file, which its path identifies
 * @param type empty where the bytes are the input's; else the class of what a step rejected, which the bytes hold in
 *     its own layout or as JSON
 */
@SuppressWarnings("ArrayRecordComponent") // The array is copied on its way in and out, and is not compared.
public record RejectedRecord(String file, long offset, String reason, byte[] bytes, Optional<String> type) {
    /** The directory, in a job's output, that holds its rejected records. */
    public static final String DIRECTORY = "_rejected";

    private static final String STRING = "\"((?:[^\"\\\\]++|\\\\.)*+)\"";
    private static final Pattern LINE = Pattern.compile("\\{\"file\":" + STRING + ",\"offset\":(-?\\d+),\"reason\":"
            + STRING + "(?:,\"type\":" + STRING + ",\"form\":\"\\w+\")?"
            + "(?:,\"preview\":" + STRING + ",\"bytes\":\"([A-Za-z0-9+/]*+={0,2})\")?[,}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");

    /** Copies the bytes. */
    public RejectedRecord {
        bytes = bytes.clone();
    }

    /** One without bytes. */
    public RejectedRecord(String file, long offset, String reason) {
        this(file, offset, reason, new byte[0], Optional.empty());
    }

    @Override
    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RejectedRecord that
                && file.equals(that.file)
                && offset == that.offset
                && reason.equals(that.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, offset, reason);
    }

    /** Leaves out the bytes, which may be private. */
    @Override
    public String toString() {
        return "RejectedRecord[file=" + file + ", offset=" + offset + ", reason=" + reason + "]";
    }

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
            requireSpelled(fs, directory);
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
                            unescape(fields.group(1)),
                            Long.parseLong(fields.group(2)),
                            unescape(fields.group(3)),
                            Base64.getDecoder().decode(Objects.requireNonNullElse(fields.group(6), "")),
                            Optional.ofNullable(fields.group(4)).map(RejectedRecord::unescape)));
                }
            }
        }
        records.sort(Comparator.comparing(RejectedRecord::file).thenComparingLong(RejectedRecord::offset));
        return records;
    }

    /** In the POSIX locale, Hadoop looks for a local name that is not ASCII in the wrong place. */
    private static void requireSpelled(FileSystem fs, Path directory) throws IOException {
        try {
            if ("file".equals(fs.getUri().getScheme())) {
                java.nio.file.Path unused =
                        java.nio.file.Path.of(directory.toUri().getPath());
            }
        } catch (InvalidPathException e) {
            throw new IOException(
                    "Hadoop cannot spell " + directory + " in this JVM's locale. Set LC_ALL=C.UTF-8, for instance.", e);
        }
    }

    private static String unescape(String json) {
        return ESCAPE.matcher(json)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group(2)
                                : String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
    }
}
