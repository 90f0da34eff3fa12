package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.util.Progressable;

/**
 * What a commit needs to know of the paths of all tasks, once no two of them clash.
 *
 * @param hidden one name of each kind that a committer might pass over as hidden
 * @param likeParts the paths that records have chosen and that look like a part file's, where the job adds
 */
record CheckedNames(List<String> hidden, Set<String> likeParts) {

    /** Fails on a clash. */
    static CheckedNames of(Ledger ledger, Directory output, boolean adds, JobContext job) throws IOException {
        try (IoThreads threads = IoThreads.forWriting(job.getConfiguration(), output.isLocal())) {
            Ledger.Committed committed = ledger.committed(threads);
            ClashCheck check = new ClashCheck(committed.names(), output.toString());
            Map<Integer, String> byKind = new TreeMap<>();
            committed.names().forEach((name, task) -> {
                check.add(name, task);
                byKind.putIfAbsent(OutputNames.hiddenKind(name), name);
                if (job instanceof Progressable progress) {
                    progress.progress();
                }
            });
            byKind.remove(OutputNames.NOT_HIDDEN);
            CheckedNames checked = new CheckedNames(new ArrayList<>(byKind.values()), new HashSet<>());
            if (committed.hasRejects()) {
                checked.hidden.add(RejectedRecord.DIRECTORY);
            }
            if (adds) {
                committed.chosen().forEach((name, task) -> {
                    if (Merge.TASK_NUMBER.matcher(name).find()) {
                        checked.likeParts.add(name);
                    }
                });
            }
            return checked;
        }
    }

    void requireArrived(Directory output, Class<?> committer) throws IOException {
        for (String name : hidden) {
            if (!output.has(name)) {
                throw new IOException("The committer " + committer.getName() + " dropped \"" + name + "\" from "
                        + output + ", as it may any name that starts with _ or a dot. Use other names or another"
                        + " committer.");
            }
        }
    }
}
