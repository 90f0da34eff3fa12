package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.hadoop.commit.CheckingCommitter;
import java.io.IOException;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.jspecify.annotations.Nullable;

/**
 * The folders of a job's further outputs. They lie among its results, so results must keep out of them, and whoever
 * reads the results must know to pass over them.
 */
public final class OutputFolders {
    private static final String NAMES = "splitwright.job.output.folders";

    private OutputFolders() {}

    public static void set(Configuration conf, String folder, boolean isOne) {
        Set<String> names = new TreeSet<>(of(conf));
        if (isOne) {
            names.add(folder);
        } else {
            names.remove(folder);
        }
        conf.set(NAMES, String.join(",", names));
    }

    static Collection<String> of(Configuration conf) {
        return conf.getStringCollection(NAMES);
    }

    /** Says why a result cannot have this path, or gives null. */
    static @Nullable String objection(String path, Collection<String> folders) {
        for (String folder : folders) {
            if (path.equals(folder) || path.startsWith(folder + "/")) {
                return folder + " is the folder of an Output parameter. Give that another name";
            }
        }
        return null;
    }

    /** One task of a job leaves an empty file for each folder, which commits with all else. */
    public static void mark(TaskAttemptContext task) throws IOException {
        Collection<String> folders = of(task.getConfiguration());
        if (folders.isEmpty()) {
            return;
        }
        CheckingCommitter committer = CheckingCommitter.aroundConfigured(FileOutputFormat.getOutputPath(task), task);
        TaskFiles files = TaskFiles.open(committer, task, false);
        for (String folder : folders) {
            // Named as a part file is, so that a job which adds to the output gives it a name of its own.
            String name = Listing.OUTPUT_MARKS + "/" + FileOutputFormat.getUniqueFile(task, folder, "");
            files.claim(name);
            files.attempt(name, () -> files.create(name).close());
        }
        files.finish(task);
        // They are no data.
        task.getCounter(FormatCounter.FILES_WRITTEN).increment(-folders.size());
    }
}
