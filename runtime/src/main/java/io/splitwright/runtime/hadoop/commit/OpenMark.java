package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.util.UUID;

/**
 * Marks a work directory for as long as a writer is open, where the job's committer is not ours. That one will commit
 * the files of a writer that was never closed, but the mark with them, and {@link Remains} knows it.
 */
public record OpenMark(Directory work, String name, Ledger.Entry inner) implements Ledger.Entry {
    private static final String PREFIX = "unclosed-";

    public static synchronized OpenMark around(Ledger.Entry inner, Directory work) throws IOException {
        String name = Ledger.DIRECTORY + "/" + PREFIX + UUID.randomUUID();
        work.makeDirectories(name);
        return new OpenMark(work, name, inner);
    }

    static boolean isOne(String name) {
        return name.startsWith(PREFIX);
    }

    @Override
    public long finish(NameList names) throws IOException {
        long length = inner.finish(names);
        remove(work, name);
        return length;
    }

    private static synchronized void remove(Directory work, String name) throws IOException {
        work.delete(name);
        if (work.list(Ledger.DIRECTORY).isEmpty()) {
            work.delete(Ledger.DIRECTORY);
        }
    }
}
