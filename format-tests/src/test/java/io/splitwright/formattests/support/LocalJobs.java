package io.splitwright.formattests.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapreduce.Job;

/** Real jobs on Hadoop's local runner, set up to finish quickly. */
public final class LocalJobs {
    private LocalJobs() {}

    /** A configuration that keeps Hadoop's scratch files below {@code scratch}. */
    public static Configuration configuration(Path scratch) {
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", scratch.resolve("hadoop-tmp").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                scratch.resolve("hadoop-staging").toString());
        conf.setInt("mapreduce.client.completion.pollinterval", 20);
        conf.setInt("mapreduce.client.progressmonitor.pollinterval", 20);
        conf.setInt("mapreduce.task.io.sort.mb", 4);
        return conf;
    }

    public static Job newJob(Path scratch) throws IOException {
        return Job.getInstance(configuration(scratch));
    }

    public static void succeed(Job job) throws IOException, InterruptedException, ClassNotFoundException {
        assertThat(job.waitForCompletion(false)).as("the job succeeds").isTrue();
    }

    public static org.apache.hadoop.fs.Path hadoopPath(Path path) {
        return new org.apache.hadoop.fs.Path("file", null, path.toAbsolutePath().toString());
    }

    /** How many bytes this JVM's readers have taken from the local disk. */
    @SuppressWarnings("deprecation") // Its successor shows only the first class that was used for the scheme.
    public static long bytesRead() {
        return FileSystem.getStatistics("file", RawLocalFileSystem.class).getBytesRead();
    }

    /** The sorted relative paths of the files below {@code root}, without checksums and the success marker. */
    public static List<String> filesBelow(Path root) throws IOException {
        List<String> names = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                names.add(root.relativize(file).toString());
                return FileVisitResult.CONTINUE;
            }

            /** The local runner is still deleting its own files when a job has ended. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof NoSuchFileException && !file.equals(root)) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
        return names.stream()
                .filter(name -> !name.endsWith(".crc") && !name.equals("_SUCCESS"))
                .sorted()
                .toList();
    }
}
