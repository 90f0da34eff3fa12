package io.splitwright.runtime.hadoop.reject;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.scan.BadShare;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.Staging;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Adds up the good and bad records of all the tasks that read one format, or of all reducers. No engine has a hook for
 * that under every committer, so each task leaves its tally and then looks: the last one finds them all, and judges.
 * Numbers stand in the names of empty directories, which appear at once and are read by one listing.
 *
 * <pre>
 * plans/ID_TASKS_MOST            how many tallies to expect, and the most records that they can add up to
 * awaited/TASK                   tasks that are likely to end last. Until they have, no task lists the tallies
 * tallies/TASK_BAD_RECORDS
 * examples/TASK_UUID             the first bad record of a task that has too many
 * </pre>
 *
 * @param isStaged whether it lies in the job's {@link Staging}, rather than among the user's rejected records
 */
public record Census(Directory parent, String name, BadShare share, boolean isStaged) {
    private static final Logger LOG = LoggerFactory.getLogger(Census.class);
    private static final String PREFIX = ".census_";
    private static final String PLANS = "plans";
    private static final String AWAITED = "awaited";
    private static final String TALLIES = "tallies";
    private static final String EXAMPLES = "examples";

    /** Stands in for the job's id, where a program plans and reads by itself. */
    private static final String PLAN_ID = "splitwright.rejected.plan.id";

    /**
     * What a planner knows of the tasks that will read.
     *
     * @param scopes those of the tasks that will report
     * @param last a few of those that the engine is likely to run last
     * @param mostRecords a bound on their records, or {@link Long#MAX_VALUE}
     */
    public record Tasks(List<String> scopes, List<String> last, long mostRecords) {}

    private record Tally(long bad, long records) {}

    /** For planning. */
    static void begin(JobContext job, String subject, BadShare share, Tasks tasks) throws IOException {
        if (job.getJobID() == null && Staging.of(job).isEmpty()) {
            job.getConfiguration().set(PLAN_ID, UUID.randomUUID().toString());
        }
        Optional<Census> census = of(job, subject, share);
        if (census.isPresent() && !tasks.scopes().isEmpty()) {
            census.get().expect(tasks);
        }
    }

    /** None if nothing can exceed the share, or if the job's tasks have no place in common. */
    static Optional<Census> of(JobContext job, String subject, BadShare share) throws IOException {
        if (share.allowsAll()) {
            return Optional.empty();
        }
        Optional<Directory> staging = Staging.of(job);
        if (staging.isPresent()) {
            return Optional.of(new Census(staging.get(), name(subject, share), share, true));
        }
        Configuration conf = job.getConfiguration();
        String name = name(conf.get(PLAN_ID, String.valueOf(job.getJobID())) + " " + subject, share);
        return RejectDirectory.named(conf).map(named -> new Census(named, name, share, false));
    }

    private static String name(String subject, BadShare share) {
        return PREFIX + RejectFile.digest(subject) + "_" + share.max();
    }

    /** For the job's commit. It also judges what no task could: splits that another format has planned or dropped. */
    public static void judgeAll(JobContext job) throws IOException {
        Optional<Directory> staging = Staging.of(job);
        for (String name : staging.isPresent() ? staging.get().list("") : List.<String>of()) {
            if (name.startsWith(PREFIX)) {
                BadShare share = new BadShare(Double.parseDouble(name.substring(name.lastIndexOf('_') + 1)));
                Census census = new Census(staging.get(), name, share, true);
                census.judge(census.tallies());
            }
        }
    }

    private void expect(Tasks tasks) throws IOException {
        for (String scope : tasks.last()) {
            parent.makeDirectories(path(AWAITED) + "/" + RejectFile.digest(scope));
        }
        String id = RejectFile.digest(tasks.scopes().get(0) + tasks.last());
        expect(id, tasks.scopes().size(), tasks.mostRecords());
    }

    /** The same {@code id} again changes nothing. Under MultipleInputs, one format may have several plans. */
    void expect(String id, int tasks, long mostRecords) throws IOException {
        parent.makeDirectories(path(PLANS) + "/" + id + "_" + tasks + "_" + mostRecords);
    }

    /** The most records that the job can have. */
    long mostRecords() throws IOException {
        long most = 0;
        for (String plan : parent.list(path(PLANS))) {
            most += Math.min(number(plan, 2), Long.MAX_VALUE - most);
        }
        return most == 0 ? Long.MAX_VALUE : most;
    }

    /** Enters a task that has reached its end. If it is the last, and the job has too many bad records, this throws. */
    void report(String scope, long bad, long records, String example) throws IOException {
        long expected = expectedTasks();
        if (expected == 0 && !isStaged) {
            return;
        }
        Map<String, Tally> tallies;
        try {
            enter(RejectFile.digest(scope), bad, records, example);
            if (expected == 0 || !parent.list(path(AWAITED)).isEmpty()) {
                return;
            }
            tallies = tallies();
        } catch (IOException e) {
            if (expected > 0 && expectedTasks() == 0) {
                return; // Another reading of the same splits has passed them, and cleaned up.
            }
            throw new IOException("Cannot keep the count of bad records in " + parent + ": " + e, e);
        }
        if (tallies.size() >= expected) {
            judge(tallies);
            cleanUp();
        }
    }

    private long expectedTasks() throws IOException {
        return parent.list(path(PLANS)).stream()
                .mapToLong(plan -> number(plan, 1))
                .sum();
    }

    private void enter(String task, long bad, long records, String example) throws IOException {
        if (share.isAbove(bad, records)) {
            try (OutputStream out = parent.create(path(EXAMPLES) + "/" + task + "_" + UUID.randomUUID())) {
                out.write(example.getBytes(UTF_8));
            }
        }
        parent.makeDirectories(path(TALLIES) + "/" + task + "_" + bad + "_" + records);
        parent.delete(path(AWAITED) + "/" + task);
    }

    /** Attempts at one task agree, unless a step goes by chance. Then the worst counts. */
    private Map<String, Tally> tallies() throws IOException {
        Map<String, Tally> tallies = new HashMap<>();
        for (String tally : parent.list(path(TALLIES))) {
            tallies.merge(
                    tally.substring(0, tally.indexOf('_')),
                    new Tally(number(tally, 1), number(tally, 2)),
                    (one, other) -> one.bad() >= other.bad() ? one : other);
        }
        return tallies;
    }

    private void judge(Map<String, Tally> tallies) throws IOException {
        long bad = tallies.values().stream().mapToLong(Tally::bad).sum();
        long records = tallies.values().stream().mapToLong(Tally::records).sum();
        if (share.isExceededBy(bad, records)) {
            throw new IOException(TaskRejects.tooMany(bad + " of the job's " + records, share, example()));
        }
    }

    private String example() throws IOException {
        for (String file : parent.list(path(EXAMPLES)).stream().sorted().toList()) {
            try (InputStream in = parent.open(path(EXAMPLES) + "/" + file)) {
                String example = new String(in.readAllBytes(), UTF_8);
                if (!example.isEmpty()) {
                    return example;
                }
            }
        }
        return "the rejected records.";
    }

    /** Only after a pass: the retry of a task that has found too many must find them again. */
    private void cleanUp() {
        try {
            if (!isStaged) {
                parent.delete(path(PLANS));
                parent.delete(name);
            }
        } catch (IOException e) {
            LOG.warn("{} remains in {}", name, parent, e);
        }
    }

    private String path(String part) {
        return name + "/" + part;
    }

    private static long number(String name, int position) {
        return Long.parseLong(name.split("_", -1)[position]);
    }
}
