package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * Stands in for the {@link Ledger} where the job's committer is not ours, as for a named output beside Hadoop's
 * TextOutputFormat. Each writer publishes its paths and then reads those of the other tasks, so of two that clash, at
 * least one finds out. The lists go where that committer cleans up.
 */
public record PeerCheck(Directory output, TaskAttemptContext context, ClashCheck check) implements Ledger.Entry {
    private static final String LISTS = FileOutputCommitter.PENDING_DIR_NAME + "/" + Ledger.DIRECTORY;

    @Override
    public long finish(NameList names) throws IOException {
        if (names.size() == 0) {
            return 0;
        }
        String task = context.getTaskAttemptID().getTaskID().toString();
        String own = task + "." + UUID.randomUUID();
        String draft = LISTS + "-drafts/" + own;
        long length = names.save(output, draft);
        output.makeDirectories(LISTS);
        output.move(draft, LISTS + "/" + own);
        List<SavedNames.SavedList> others = output.list(LISTS).stream()
                .filter(list -> !list.startsWith(task + ".") && !list.startsWith("."))
                .map(list -> new SavedNames.SavedList(LISTS + "/" + list, list.substring(0, list.lastIndexOf('.'))))
                .toList();
        try (IoThreads threads = IoThreads.forWriting(context.getConfiguration(), output.isLocal())) {
            new SavedNames(output, others, threads).forEach(check::test);
        }
        return length;
    }
}
