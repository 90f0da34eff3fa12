package io.splitwright.runtime.hadoop.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shows other jobs that this one lives, by an empty directory {@code JOB.MACHINE.PROCESS.MILLIS} that a thread renews.
 * A job is dead once its process has left this machine, or its last beat is older than the {@link #LEASE}.
 *
 * @param folder where the beats lie in {@code output}
 * @param job a name without a dot
 */
record Pulse(Directory output, String folder, String job) {
    static final Duration LEASE = Duration.ofMinutes(5);

    private static final Duration INTERVAL = Duration.ofSeconds(30);
    private static final Duration GIVE_UP = Duration.ofHours(1);
    private static final Logger LOG = LoggerFactory.getLogger(Pulse.class);
    private static final String MACHINE = machine();
    // Engines may start and end a job through different committers.
    private static final Map<String, Heart> HEARTS = new ConcurrentHashMap<>();

    /** Names the processes whose ids this one can look up. Where that is unknown, only the lease counts. */
    private static String machine() {
        try {
            String identity = Files.readString(Path.of("/proc/sys/kernel/random/boot_id"))
                    + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"))
                    + System.getProperty("user.name");
            return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString();
        } catch (IOException e) {
            return UUID.randomUUID().toString();
        }
    }

    /** A restarted master takes over from its predecessor. */
    void start() throws IOException {
        stop();
        List<String> earlier = beats();
        Heart heart = new Heart();
        for (String beat : earlier) {
            output.delete(folder + "/" + beat);
        }
        HEARTS.put(key(), heart);
        heart.thread.setDaemon(true);
        heart.thread.start();
    }

    /** Leaves the last beat, which runs out by itself. */
    void stop() {
        Heart heart = HEARTS.remove(key());
        if (heart != null) {
            heart.stop();
        }
    }

    void erase() throws IOException {
        stop();
        for (String beat : beats()) {
            output.delete(folder + "/" + beat);
        }
    }

    /** Fails if another job may have taken this one for dead, as after a long pause. */
    void confirm() throws IOException {
        Heart heart = HEARTS.get(key());
        if (heart != null && !heart.renew()) {
            throw new IOException("The job's files have vanished from " + output + ": they were deleted, or the job"
                    + " stood still for " + LEASE.toMinutes() + " minutes and another took it for dead. Run it again.");
        }
    }

    boolean isThere() throws IOException {
        return !beats().isEmpty();
    }

    /** Whether a beat shows that the job is dead, or there is none. */
    boolean hasEnded() throws IOException {
        return beats().stream().allMatch(Pulse::isStale);
    }

    /** As {@link #hasEnded}, but for good: a job that was only paused will find its beat gone, and give up. */
    boolean declareDead() throws IOException {
        List<String> beats = beats();
        if (!beats.stream().allMatch(Pulse::isStale)) {
            return false;
        }
        for (String beat : beats) {
            output.delete(folder + "/" + beat);
        }
        return !isThere();
    }

    private static boolean isStale(String beat) {
        String[] parts = beat.split("\\.", -1);
        return (parts[1].equals(MACHINE)
                        && ProcessHandle.of(Long.parseLong(parts[2])).isEmpty())
                || System.currentTimeMillis() - Long.parseLong(parts[3]) > LEASE.toMillis();
    }

    private List<String> beats() throws IOException {
        return output.list(folder).stream()
                .filter(name -> name.startsWith(job + ".") && name.matches("([^.]+\\.){2}\\d{1,18}\\.\\d{1,18}"))
                .toList();
    }

    private String key() {
        return output + "/" + folder + "/" + job;
    }

    private final class Heart {
        final Thread thread = new Thread(this::run, "splitwright-pulse");
        private volatile long last;
        private volatile boolean stopped;

        Heart() throws IOException {
            long now = System.currentTimeMillis();
            // Two starts within a millisecond must not share a name, as the second deletes the first's.
            last = output.has(beat(now)) ? now + 1 : now;
            Turn.makeAmongOthers(output, beat(last));
        }

        private String beat(long millis) {
            return folder + "/" + job + "." + MACHINE + "."
                    + ProcessHandle.current().pid() + "." + millis;
        }

        private void run() {
            while (!stopped && !Thread.interrupted() && System.currentTimeMillis() - last < GIVE_UP.toMillis()) {
                LockSupport.parkNanos(INTERVAL.toNanos() / 2);
                try {
                    renew();
                } catch (IOException e) {
                    LOG.warn("Cannot show in {} that the job lives: {}", output, e.toString());
                }
            }
        }

        boolean renew() throws IOException {
            if (System.currentTimeMillis() - last > INTERVAL.toMillis()) {
                // The gate first: a shutdown hook holds it while it stops this heart.
                Gate.pass(this::beatOnce);
            }
            return !stopped;
        }

        /** Shows the new beat before it looks for the old, so that either it or {@link #declareDead} notices. */
        private synchronized void beatOnce() throws IOException {
            long now = System.currentTimeMillis();
            if (stopped || now - last <= INTERVAL.toMillis()) {
                return;
            }
            stopped = !output.has(beat(last));
            if (!stopped) {
                output.makeDirectories(beat(now));
                stopped = !output.has(beat(last));
                output.delete(beat(stopped ? now : last));
                last = now;
            }
        }

        synchronized void stop() {
            stopped = true;
            LockSupport.unpark(thread);
        }
    }
}
