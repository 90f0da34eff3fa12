package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One adding job's turn at changing the output. It leaves its name in {@code _splitwright/} and then looks for others,
 * which needs no atomic step of the store. The name also keeps readers out.
 */
final class Turn {
    private static final Logger LOG = LoggerFactory.getLogger(Turn.class);
    private static final int LONGEST_PAUSE_MILLIS = 2000;

    private Turn() {}

    static String of(String id) {
        return Ledger.DIRECTORY + "/" + Listing.ADDING_MARK + id;
    }

    /** Waits for the jobs that are committing, and takes back what dead ones have left. */
    static void take(Addition job, Configuration conf) throws IOException {
        int pause = 20;
        while (!tryToTake(job, conf)) {
            release(job);
            if (pause < LONGEST_PAUSE_MILLIS && (pause *= 2) >= LONGEST_PAUSE_MILLIS) {
                LOG.warn(
                        "Waiting for another job that is moving its files into {}. If it has died, this takes up to {}"
                                + " minutes.",
                        job.output(),
                        Pulse.LEASE.toMinutes());
            }
            try {
                Thread.sleep(ThreadLocalRandom.current().nextInt(pause));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("Interrupted while waiting to add files to " + job.output());
            }
        }
    }

    private static boolean tryToTake(Addition job, Configuration conf) throws IOException {
        Directory output = job.output();
        job.pulse().confirm();
        makeAmongOthers(output, of(job.id()));
        List<String> entries = output.list(Ledger.DIRECTORY);
        if (!entries.contains(Listing.ADDING_MARK + job.id())) {
            return false; // A job that had claimed the output has just cleaned up.
        }
        List<Addition> others = entries.stream()
                .filter(entry -> entry.startsWith(Listing.ADDING_MARK))
                .map(entry -> job.sibling(entry.substring(Listing.ADDING_MARK.length())))
                .filter(other -> !other.id().equals(job.id()))
                .toList();
        for (Addition other : others) {
            if (!other.pulse().declareDead()) {
                return false;
            }
        }
        for (Addition dead : others) {
            new Merge(dead, conf).takeBack();
            output.delete(of(dead.id()));
        }
        if (!entries.stream().allMatch(entry -> entry.startsWith(Listing.ADDING_MARK))) {
            clearClaim(output, conf);
        }
        return true;
    }

    /** Refuses an output that a job has taken for its own, unless that job is dead and its files can be told. */
    static void requireNoLiveClaim(Directory output) throws IOException {
        if (output.list(Ledger.DIRECTORY).stream().allMatch(entry -> entry.startsWith(Listing.ADDING_MARK))) {
            return;
        }
        Pulse pulse = Claim.pulse(output);
        if (!pulse.hasEnded()) {
            throw new FileAlreadyExistsException("Cannot add to " + output + ": another job has claimed it. Let that"
                    + " job finish. If it has died, run this one again in " + Pulse.LEASE.toMinutes() + " minutes.");
        }
        boolean isKnown = pulse.isThere();
        for (Ledger run : Ledger.allRunning(output)) {
            isKnown &= !run.outputHeldFiles();
        }
        if (!isKnown) {
            throw new FileAlreadyExistsException("Cannot add to " + output + ": it " + Listing.UNFINISHED + ". Let the"
                    + " job finish. If it has died, delete the directory or, to keep what is there, "
                    + Ledger.DIRECTORY + " in it.");
        }
    }

    private static void clearClaim(Directory output, Configuration conf) throws IOException {
        requireNoLiveClaim(output);
        Claim.revoke(output);
        for (Ledger run : Ledger.allRunning(output)) {
            TakeBack.ofDead(run, conf);
            output.delete(FileOutputCommitter.PENDING_DIR_NAME);
            run.end();
        }
        Pulse pulse = Claim.pulse(output);
        // The pulse last, so that the next job can finish this if need be.
        for (String entry : output.list(Ledger.DIRECTORY)) {
            if (!entry.startsWith(Listing.ADDING_MARK) && !entry.startsWith(pulse.job() + ".")) {
                output.delete(Ledger.DIRECTORY + "/" + entry);
            }
        }
        pulse.erase();
    }

    static void release(Addition job) throws IOException {
        if (job.output().has(of(job.id()))) {
            job.output().delete(of(job.id()));
            job.output().deleteIfEmpty(Ledger.DIRECTORY);
        }
    }

    /** Makes a directory whose parents other jobs delete whenever they find them empty. */
    static void makeAmongOthers(Directory output, String name) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                output.makeDirectories(name);
                return;
            } catch (NoSuchFileException | java.nio.file.FileAlreadyExistsException e) {
                if (tries == 10) {
                    throw e;
                }
            }
        }
    }
}
