package io.splitwright.formattests.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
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

    /** The sorted relative paths of the files below {@code root}, without checksums and the success marker. */
    public static List<String> filesBelow(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString())
                    .filter(name -> !name.endsWith(".crc") && !name.equals("_SUCCESS"))
                    .sorted()
                    .toList();
        }
    }
}
