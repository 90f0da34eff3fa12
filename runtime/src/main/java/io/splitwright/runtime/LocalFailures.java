package io.splitwright.runtime;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The first failure of a job that runs in this JVM. On a cluster nobody watches, and Hadoop reports it instead. */
public final class LocalFailures implements AutoCloseable {
    private static final String WATCH_ID = LocalFailures.class.getName();
    private static final Map<String, LocalFailures> WATCHED = new ConcurrentHashMap<>();

    private final String id = UUID.randomUUID().toString();
    private final AtomicReference<@Nullable Throwable> first = new AtomicReference<>();

    private LocalFailures() {}

    /** Starts to watch the job that has this configuration. Call it before the job is submitted. */
    public static LocalFailures watch(Configuration jobConf) {
        LocalFailures failures = new LocalFailures();
        jobConf.set(WATCH_ID, failures.id);
        WATCHED.put(failures.id, failures);
        return failures;
    }

    /** Tells the job's watcher, if this JVM has one, of a failure that is about to be thrown. */
    public static <T extends Throwable> T note(Configuration conf, T failure) {
        LocalFailures failures = WATCHED.get(conf.get(WATCH_ID, ""));
        if (failures != null) {
            // One that wraps the first says more of it.
            failures.first.updateAndGet(first -> first == null || failure.getCause() == first ? failure : first);
        }
        return failure;
    }

    public Optional<Throwable> first() {
        return Optional.ofNullable(first.get());
    }

    @Override
    public void close() {
        WATCHED.remove(id);
    }
}
