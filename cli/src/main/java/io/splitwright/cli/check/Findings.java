package io.splitwright.cli.check;

import static io.splitwright.cli.shell.Terminal.counted;

import io.splitwright.cli.input.Input;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.StorageException;
import io.splitwright.runtime.format.text.BadCells;
import io.splitwright.runtime.format.text.BadField;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one pass over the data finds. It goes on after a bad record, and after a file that cannot be read on. */
public final class Findings {
    private static final int MOST_KINDS = 10;
    private static final int MOST_LAST = 20;
    private static final Pattern VARIANT = Pattern.compile("as its tag makes it a ([^:]+):");

    /** The bad cells, by their column. */
    final Map<String, Faults> columns = new LinkedHashMap<>();

    /** The records that are bad as a whole, by the kind of their fault. */
    final Map<String, Faults> records = new LinkedHashMap<>();

    /** What ended the reading of a file. */
    final List<IOException> stops = new ArrayList<>();

    /** The records that are bad as a whole, and end the last file that has such. */
    List<String> lastRecords = List.of();

    long good;
    long bad;

    private final boolean namesFiles;
    private final List<String> badRun = new ArrayList<>();
    private long left;

    private Findings(boolean namesFiles) {
        this.namesFiles = namesFiles;
    }

    /** Reads at most so many records of each file. */
    public static Findings of(Input<?> input, ToLongFunction<Piece> limit) {
        Findings findings = new Findings(input.files().size() > 1);
        for (Piece file : input.files()) {
            findings.left = limit.applyAsLong(file);
            findings.read(input, file);
        }
        return findings;
    }

    private <T> void read(Input<T> input, Piece file) {
        badRun.clear();
        BadRecords policy = new BadRecords(true) {
            @Override
            protected void skip(Origin origin, String reason) {}

            @Override
            protected void skip(Origin origin, Throwable cause) {
                if (left-- > 0) {
                    take(origin, file, cause);
                }
            }
        };
        try (Input<T>.Records<T> reader = input.read(List.of(file), policy)) {
            while (left > 0 && reader.next() != null) {
                left--;
                good++;
                badRun.clear();
            }
            lastRecords = badRun.isEmpty() ? lastRecords : List.copyOf(badRun);
        } catch (IOException e) {
            stops.add(e);
        }
    }

    private void take(Origin origin, Piece file, Throwable cause) {
        bad++;
        String reason = BadRecords.reasonOf(cause);
        Supplier<String> place = new Supplier<>() {
            // Counting lines reads the file again, so it is done once at most.
            private String known = "";

            @Override
            public String get() {
                known = known.isEmpty() ? place(origin, file) : known;
                return known;
            }
        };
        List<BadField> fields = fieldsOf(cause);
        Matcher variant = VARIANT.matcher(reason);
        String type = variant.lookingAt() ? variant.group(1) : "";
        for (BadField field : fields) {
            columns.computeIfAbsent(type + " " + field.label(), unused -> new Faults(field.label(), type))
                    .add(field, place);
        }
        if (!fields.isEmpty()) {
            badRun.clear();
            return;
        }
        String kind = Faults.kindOf(reason);
        records.computeIfAbsent(
                        records.size() < MOST_KINDS || records.containsKey(kind) ? kind : "",
                        unused -> new Faults("", ""))
                .add(Long.toString(bad), reason, place);
        byte[] bytes = origin.bytes();
        if (bytes != null && badRun.size() <= MOST_LAST) {
            badRun.add(new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.UTF_8));
        }
    }

    private static List<BadField> fieldsOf(Throwable cause) {
        Optional<BadCells> several = StorageException.among(cause, BadCells.class);
        Stream<BadRecordException> faults = several.isPresent()
                ? several.get().faults().stream()
                : StorageException.among(cause, BadRecordException.class).stream();
        return faults.flatMap(fault -> StorageException.among(fault, BadField.class).stream())
                .toList();
    }

    private String place(Origin origin, Piece file) {
        long line = origin.line().getAsLong();
        String member = origin.file().startsWith(file.location())
                ? origin.file().substring(file.location().length())
                : "";
        String name = namesFiles || !member.isEmpty() ? file.relativePath() + member + ", " : "";
        return name + String.format(Locale.ROOT, line > 0 ? "line %d" : "offset %d", line > 0 ? line : origin.offset());
    }

    /** Whether every record was read. */
    public boolean isClean() {
        return bad == 0 && stops.isEmpty();
    }

    /** How many were read, good or bad. */
    public long records() {
        return good + bad;
    }

    /** Whether a file could not be read to its end. */
    public boolean hasStopped() {
        return !stops.isEmpty();
    }

    /** What messages call the columns that have bad cells. */
    public List<String> badColumns() {
        return columns.values().stream().map(faults -> faults.label).toList();
    }

    long badCells() {
        return columns.values().stream().mapToLong(faults -> faults.count).sum();
    }

    long badRecords() {
        return records.values().stream().mapToLong(faults -> faults.count).sum();
    }

    /** One line for each kind of fault. */
    public List<String> summary() {
        Stream<String> kinds = Stream.concat(records.values().stream(), columns.values().stream())
                .map(faults -> counted(faults.count, faults.label.isEmpty() ? "bad row" : "bad cell")
                        + (faults.label.isEmpty() ? "" : " in " + faults.label) + ", as in "
                        + faults.examples.get(0).place() + ": "
                        + faults.examples.get(0).sentence().replaceAll("\\.$", "") + ".");
        return Stream.concat(stops.stream().limit(MOST_KINDS).map(stop -> String.valueOf(stop.getMessage())), kinds)
                .toList();
    }
}
