package io.splitwright.runtime.hadoop.reject;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Quietly;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bad records for an engine that reads the same files again and again, and cuts them as it likes. A line that the
 * directory already has is not written again, so each record is there once, whatever the retries, the queries and the cuts.
 */
public final class PieceRejects extends BadRecords {
    /** Digests of the input file's name and of the lines, with the first and the last offset between them. */
    private static final Pattern NAME = Pattern.compile("(\\p{XDigit}{32})-(\\d+)-(\\d+)-\\p{XDigit}{32}\\.jsonl");

    /**
     * The records of one piece.
     *
     * @param example the first bad one, or nothing
     */
    public record Count(long bad, long records, String example) {}

    private record Kept(String name, long first, long last) {}

    private final @Nullable Directory directory;
    private @Nullable Map<String, List<Kept>> keptByInput;
    private @Nullable Run run;
    private long seenBefore;
    private long bad;
    private String example = "";

    /** Throws if the policy skips, and there is nowhere to keep the records. */
    public PieceRejects(BadRecordPolicy policy, Configuration conf) throws IOException {
        super(policy.skips());

        directory = policy.skips()
                ? RejectDirectory.named(conf)
                        .orElseThrow(() -> new IOException("@OnBadRecord(SKIP) has nowhere to keep bad records."
                                + " Set the option " + TaskRejects.DIRECTORY + " to a directory for them."))
                : null;
        if (directory != null) {
            directory.makeDirectories("");
        }
    }

    @Override
    protected void skip(Origin origin, String reason) throws IOException {
        String described = describe(origin.file() + " at offset " + origin.offset(), reason);
        if (!isRetrying() && bad++ == 0) {
            example = described;
        }
        try {
            if (run != null && !run.input.equals(origin.file())) {
                publish();
            }
            if (run == null) {
                run = new Run(origin.file(), Objects.requireNonNull(directory));
            }
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            JsonLine.write(line, origin, null, reason);
            run.add(origin.offset(), line.toString(UTF_8));
        } catch (IOException e) {
            throw new IOException("Cannot keep the bad record in " + described + " " + e, e);
        }
    }

    /** Makes the piece's bad records appear, and starts on the next piece. */
    public Count endPiece() throws IOException {
        try {
            publish();
        } catch (IOException e) {
            throw new IOException("Cannot keep " + bad + " bad records in " + directory + ": " + e, e);
        }
        Count count = new Count(bad, Math.max(bad, seen() - seenBefore), example);
        seenBefore = seen();
        bad = 0;
        example = "";
        return count;
    }

    /** For an attempt that has failed or lost its race. Another one keeps the records. */
    public void abandon() {
        Run left = run;
        run = null;
        if (left != null) {
            Quietly.close(left.lines, () -> left.folder.delete(left.draft));
        }
    }

    private void publish() throws IOException {
        if (run != null) {
            run.publish();
            run = null;
        }
    }

    private List<Kept> keptOf(String input, Directory folder) throws IOException {
        if (keptByInput == null) {
            keptByInput = new HashMap<>();
            for (String name : folder.list("")) {
                Matcher parts = NAME.matcher(name);
                if (parts.matches()) {
                    keptByInput
                            .computeIfAbsent(parts.group(1), unused -> new ArrayList<>())
                            .add(new Kept(name, Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3))));
                }
            }
        }
        return keptByInput.getOrDefault(RejectFile.digest(input), List.of());
    }

    /** Leaves out what a line says of its file, which changes when the file is copied in again. */
    private static String identity(String line) {
        int end = line.indexOf(",\"path\":");
        return RejectFile.digest(end < 0 ? line.stripTrailing() : line.substring(0, end) + "}");
    }

    /** The bad records that one piece has in one input file, in the order of their offsets. */
    private final class Run {
        final String input;
        final Directory folder;
        final String draft = "." + UUID.randomUUID() + ".tmp";
        private final Deque<Kept> unread;
        /** How often the directory has each line, by its digest. */
        private final Map<String, Integer> known = new HashMap<>();

        @Nullable
        OutputStream lines;

        private String digest = "";
        private long first;
        private long last;

        Run(String input, Directory folder) throws IOException {
            this.input = input;
            this.folder = folder;
            this.unread = keptOf(input, folder).stream()
                    .sorted(Comparator.comparingLong(Kept::first))
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }

        void add(long offset, String line) throws IOException {
            while (!unread.isEmpty() && unread.element().first() <= offset) {
                Kept kept = unread.remove();
                if (kept.last() >= offset) {
                    learn(kept.name());
                }
            }
            String own = identity(line);
            if (known.getOrDefault(own, 0) > 0) {
                known.merge(own, -1, Integer::sum);
                return;
            }
            if (lines == null) {
                lines = new BufferedOutputStream(folder.create(draft));
                first = offset;
            }
            lines.write(line.getBytes(UTF_8));
            last = offset;
            digest = RejectFile.digest(digest + own);
        }

        private void learn(String name) throws IOException {
            try (BufferedReader in = new BufferedReader(new InputStreamReader(folder.open(name), UTF_8))) {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    known.merge(identity(line), 1, Integer::sum);
                }
            }
        }

        /** Two attempts that race have the same lines, and so the same name. */
        void publish() throws IOException {
            if (lines != null) {
                lines.close();
                if (!folder.moveIfFree(
                        draft,
                        RejectFile.digest(input) + "-" + first + "-" + last + "-" + digest + RejectFile.EXTENSION)) {
                    folder.delete(draft);
                }
            }
        }
    }
}
