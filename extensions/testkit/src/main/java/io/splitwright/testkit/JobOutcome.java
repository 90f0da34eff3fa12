package io.splitwright.testkit;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What a {@link JobTester} has made of its lists. Records are in the order in which they were written. */
public final class JobOutcome {
    private final Map<String, MemoryOutput> written;
    private final Map<String, Long> counts;
    private final List<Reject> rejects;

    /** A record that a step has rejected, as {@code _rejected/} would list it. */
    public record Reject(Object record, String reason) {}

    JobOutcome(Map<String, MemoryOutput> written, Map<String, Long> counts, List<Reject> rejects) {
        this.written = written;
        this.counts = Collections.unmodifiableMap(counts);
        this.rejects = List.copyOf(rejects);
    }

    /** What the job's last steps have returned. */
    public <T> List<T> results(Class<T> type) {
        return recordsIn("", type, "The job's steps return no results.");
    }

    /** What its steps have written to the {@code Output} parameters of that name. */
    public <T> List<T> output(String name, Class<T> type) {
        return recordsIn(name, type, "No step has an Output named " + name + ".");
    }

    private <T> List<T> recordsIn(String folder, Class<T> type, String ifAbsent) {
        MemoryOutput output = written.get(folder);
        if (output == null) {
            throw new IllegalArgumentException(ifAbsent + " Its outputs are "
                    + written.keySet().stream().filter(name -> !name.isEmpty()).toList() + ".");
        }
        return output.records(type);
    }

    /** Each counter that a step has named, in the order of the names. */
    public Map<String, Long> counts() {
        return counts;
    }

    /** One of {@link #counts}, or 0. */
    public long count(String counter) {
        return counts.getOrDefault(counter, 0L);
    }

    /** Those of each input in turn, then those of the reduce step. */
    public List<Reject> rejects() {
        return rejects;
    }
}
