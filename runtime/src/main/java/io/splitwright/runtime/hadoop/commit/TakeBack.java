package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** Deletes what a run has published. Among older files it cannot tell which are its own, and leaves all. */
final class TakeBack {
    private TakeBack() {}

    static void of(Ledger run, Configuration conf) throws IOException {
        if (!run.isRunning() || run.outputHeldFiles()) {
            return;
        }
        Directory output = run.output();
        for (String name : run.movedIn()) {
            output.delete(name);
        }
        Set<String> published = new HashSet<>(output.list(""));
        for (String name : List.of(FileOutputCommitter.SUCCEEDED_FILE_NAME, RejectedRecord.DIRECTORY)) {
            if (published.remove(name)) {
                output.delete(name);
            }
        }
        if (!OutputNames.holdsData(published)) {
            return;
        }
        try (IoThreads threads = IoThreads.forWriting(conf, output.isLocal())) {
            run.committed(threads).names().forEach((name, task) -> {
                String top = OutputNames.firstSegment(name);
                if (published.remove(top)) {
                    output.delete(top);
                }
            });
        }
    }
}
