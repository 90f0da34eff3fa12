package io.splitwright.runtime.output;

import io.splitwright.runtime.directory.Directory;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * Stands in for the {@link Ledger} where the job's committer is not ours, as for a named output beside Hadoop's
 * TextOutputFormat. Each writer publishes its paths and then reads those of the other tasks, so of two that clash, at
 * least one finds out. The lists go where that committer cleans up.
 */
record PeerCheck(Directory output, TaskAttemptID attempt, ClashCheck check) implements Ledger.Entry {
    private static final String LISTS = FileOutputCommitter.PENDING_DIR_NAME + "/" + Ledger.DIRECTORY;

    @Override
    public long finish(NameList names) throws IOException {
        if (names.size() == 0) {
            return 0;
        }
        String task = attempt.getTaskID().toString();
        String own = task + "." + UUID.randomUUID();
        String draft = LISTS + "-drafts/" + own;
        long length = names.save(output, draft);
        output.makeDirectories(LISTS);
        output.move(draft, LISTS + "/" + own);
        for (String list : output.list(LISTS)) {
            String writer = list.substring(0, list.lastIndexOf('.'));
            if (!writer.equals(task) && !writer.isEmpty() && !list.startsWith(".")) {
                NameList.forEachSaved(output, LISTS + "/" + list, writer, check::test);
            }
        }
        return length;
    }
}
