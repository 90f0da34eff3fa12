package io.splitwright.runtime.split;

import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.FutureIO;

/** Lists several directories at once, on as many threads as Hadoop's setting for that asks for. */
final class Lister implements AutoCloseable {
    private final int threads;
    private final ExecutorService pool;

    Lister(Configuration conf) {
        threads = Math.max(1, conf.getInt(FileInputFormat.LIST_STATUS_NUM_THREADS, 1));
        pool = Executors.newFixedThreadPool(threads);
    }

    /** The entries of each directory, in the order of the directories. */
    List<List<Entry>> list(Directories store, List<Entry> directories) throws IOException {
        List<List<Entry>> listings = new ArrayList<>();
        if (threads == 1 || directories.size() == 1) {
            for (Entry directory : directories) {
                listings.add(store.list(directory));
            }
            return listings;
        }
        // From Java 24 on, a new thread no longer inherits the user.
        UserGroupInformation user = UserGroupInformation.getCurrentUser();
        List<Future<List<Entry>>> pending = new ArrayList<>();
        for (Entry directory : directories) {
            PrivilegedExceptionAction<List<Entry>> listing = () -> store.list(directory);
            pending.add(pool.submit(() -> user.doAs(listing)));
        }
        for (Future<List<Entry>> listing : pending) {
            listings.add(FutureIO.awaitFuture(listing));
        }
        return listings;
    }

    /** How many directories to hand over at a time: enough to keep the threads busy, and few to hold in memory. */
    int batchSize() {
        return 4 * threads;
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
