package io.splitwright.formattests.output;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;

import io.splitwright.formattests.support.LocalJobs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;

/**
 * A committer that is no FileOutputCommitter, with the worst habits of those for object stores: it works outside the
 * output, publishes as each task commits, overwrites, and passes over files whose names start with {@code _} or a dot.
 */
final class UploadingCommitter extends PathOutputCommitter {
    private final Path output;
    private final File work;

    public static final class Factory extends PathOutputCommitterFactory {
        @Override
        public PathOutputCommitter createOutputCommitter(Path output, TaskAttemptContext context) throws IOException {
            return new UploadingCommitter(output, context);
        }
    }

    private UploadingCommitter(Path output, TaskAttemptContext context) throws IOException {
        super(output, context);
        this.output = output;
        work = new File(context.getConfiguration().get("hadoop.tmp.dir"), "staged/" + context.getTaskAttemptID());
    }

    @Override
    public Path getOutputPath() {
        return output;
    }

    @Override
    public Path getWorkPath() {
        return hadoopPath(work.toPath());
    }

    @Override
    public void setupJob(JobContext job) {}

    @Override
    public void setupTask(TaskAttemptContext task) {}

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) {
        return work.exists();
    }

    @Override
    public void commitTask(TaskAttemptContext task) throws IOException {
        for (String name : LocalJobs.filesBelow(work.toPath())) {
            File source = new File(work, name);
            File target = new File(output.toUri().getPath(), name);
            if (!source.getName().startsWith("_") && !source.getName().startsWith(".") && !isBlocked(target)) {
                Files.createDirectories(target.toPath().getParent());
                Files.copy(source.toPath(), target.toPath(), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** An object store would hold both {@code x} and {@code x/y}, and would not complain. */
    private static boolean isBlocked(File target) {
        return target.isDirectory() || target.getParentFile().isFile();
    }

    @Override
    public void abortTask(TaskAttemptContext task) {
        FileUtil.fullyDelete(work);
    }
}
