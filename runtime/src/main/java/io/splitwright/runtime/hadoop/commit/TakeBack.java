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

    /** As {@link #of}, but file by file: since the run died, people may have put files of their own among its. */
    static void ofDead(Ledger run, Configuration conf) throws IOException {
        Directory output = run.output();
        List<String> published = output.list("").stream()
                .filter(name -> OutputNames.holdsData(List.of(name)) && !name.equals(Addition.DIRECTORY))
                .toList();
        if (published.isEmpty()) {
            return;
        }
        try (IoThreads threads = IoThreads.forWriting(conf, output.isLocal())) {
            run.committed(threads).names().forEach((name, task) -> output.delete(name));
        }
        output.delete(FileOutputCommitter.SUCCEEDED_FILE_NAME);
        output.delete(RejectedRecord.DIRECTORY);
        for (String name : published) {
            prune(output, name);
        }
    }

    /** Deletes the part files of writers that keep no list, and empty directories. */
    private static void prune(Directory output, String name) throws IOException {
        if (output.kind(name) == Directory.Kind.DIRECTORY) {
            for (String entry : output.list(name)) {
                prune(output, name + "/" + entry);
            }
            output.deleteIfEmpty(name);
        } else if (Merge.TASK_NUMBER.matcher(name).find()) {
            output.delete(name);
        }
    }
}
