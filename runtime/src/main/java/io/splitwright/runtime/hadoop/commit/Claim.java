package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.JobContext;

/**
 * One job's hold on its output directory, from its setup until its {@link Ledger} is deleted. Of jobs that race, one
 * creates the lock where creating is atomic. Where it is not, each also leaves its name and then looks for others, so
 * that both may lose but never both win.
 *
 * @param isExclusive whether the output was absent at submission. Only an engine that skips that check means to add
 */
public record Claim(Directory output, String owner, boolean isExclusive) {
    private static final String TOKEN = "splitwright.output.claim";
    private static final String LOCK = Ledger.DIRECTORY + "/lock";
    private static final String OWNERS = Ledger.DIRECTORY + "/owners";

    /** Notes that the job's output does not exist. The id alone is no name: Spark's is little more than the time. */
    public static void prepare(JobContext job) {
        job.getConfiguration().set(TOKEN, UUID.randomUUID().toString());
    }

    static Claim of(Directory output, JobContext job) {
        String token = job.getConfiguration().get(TOKEN, "");
        return new Claim(output, job.getJobID() + "-" + token, !token.isEmpty());
    }

    /** That of whichever job holds the output. */
    static Pulse pulse(Directory output) {
        return new Pulse(output, Ledger.DIRECTORY, "pulse");
    }

    /** Of a job that is taken for dead, so that it can no longer commit. */
    static void revoke(Directory output) throws IOException {
        output.delete(OWNERS);
    }

    boolean isHeld() throws IOException {
        return output.has(OWNERS + "/" + owner);
    }

    boolean isAnothers() throws IOException {
        return (output.has(LOCK) || Listing.isAddedTo(output)) && !isHeld();
    }

    /** Refuses, without touching it, an output that another job has come to since this one was submitted. */
    void requireFree() throws IOException {
        if (isAnothers() || (isExclusive && !isHeld() && !output.list("").isEmpty())) {
            throw taken();
        }
    }

    /** A restarted master finds the claim of its predecessor, and keeps it. */
    void take() throws IOException {
        if (isHeld()) {
            return;
        }
        output.makeDirectories(Ledger.DIRECTORY);
        try {
            output.create(LOCK).close();
        } catch (IOException e) {
            throw output.has(LOCK) || OutputNames.holdsData(output.list("")) ? taken() : e;
        }
        output.makeDirectories(OWNERS + "/" + owner);
        if (!output.list(OWNERS).equals(List.of(owner))) {
            output.delete(OWNERS + "/" + owner);
            throw taken();
        }
        if (Listing.isAddedTo(output) || (isExclusive && OutputNames.holdsData(output.list("")))) {
            // In the meantime, another job has begun to add, or has come and gone.
            output.delete(OWNERS);
            output.delete(LOCK);
            output.deleteIfEmpty(Ledger.DIRECTORY);
            throw taken();
        }
    }

    private IOException taken() {
        return new FileAlreadyExistsException("Output directory " + output + " already exists: another job has claimed"
                + " it. Give each job an output of its own, or delete this one if the other job has died.");
    }
}
