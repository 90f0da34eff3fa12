package io.splitwright.runtime.hadoop.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.Staging;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.counters.Limits;

/**
 * The counters that a task's steps name. Hadoop finds out that a job has too many only after it has committed, and
 * adds up two whose long names begin alike.
 */
final class StepCounters {
    /** Ours, and Hadoop's for the shuffle's errors and the files' bytes, count towards its limit too. Some room is spare. */
    private static final int RESERVED = Math.max(30, FormatCounter.values().length + 8);

    private static final String DIRECTORY = "counters";

    private final String group;
    private final int outputs;
    private final TaskAttemptContext task;
    private final Map<String, Counter> counters = new HashMap<>();

    /** Each of the job's {@code outputs} has a counter too. */
    StepCounters(String group, int outputs, TaskAttemptContext task) {
        this.group = group;
        this.outputs = outputs;
        this.task = task;
    }

    synchronized void add(String name, long amount) throws IOException {
        Counter counter = counters.get(name);
        if (counter == null) {
            if (name.length() > Limits.getCounterNameMax()) {
                throw new IOException("The counter name \"" + name + "\" has over " + Limits.getCounterNameMax()
                        + " characters, and Hadoop would cut it short. Choose a shorter one.");
            }
            requireRoomFor(counters.size() + 1);
            counter = task.getCounter(group, name);
            counters.put(name, counter);
        }
        counter.increment(amount);
    }

    /** Each task adds its names to the job's and then counts those, so the last one to add sees them all. */
    synchronized void checkWithOtherTasks() throws IOException {
        Optional<Directory> staging = counters.isEmpty() ? Optional.empty() : Staging.of(task);
        if (staging.isEmpty()) {
            return;
        }
        Set<String> known = new HashSet<>(staging.get().list(DIRECTORY));
        for (String name : counters.keySet()) {
            String entry = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
            if (!known.contains(entry)) {
                staging.get().makeDirectories(DIRECTORY + "/" + entry);
            }
        }
        requireRoomFor(staging.get().list(DIRECTORY).size());
    }

    private void requireRoomFor(int names) throws IOException {
        int most = Limits.getCountersMax() - RESERVED - outputs;
        if (names > most) {
            throw new IOException("The job's steps count under more than " + most + " names, which is all that Hadoop"
                    + " has room for. Write such counts as records, or raise " + MRJobConfig.COUNTERS_MAX_KEY
                    + " in mapred-site.xml.");
        }
    }
}
