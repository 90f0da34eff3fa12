package io.splitwright.benchmarks.smallfiles;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Small files on the local disk, where Hadoop without its native library starts a process for each. */
@AutoService(Workload.class)
public final class LocalFilesWorkload implements Workload {
    private static final int FILES = 10_000;

    @Override
    public String name() {
        return "small-files";
    }

    @Override
    public void prepare(Data data) throws IOException {
        FileSet.of(data, FILES).write(data.random());
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        FileSet files = FileSet.of(data, FILES);
        long bytes = files.bytes();
        Jobs jobs = new Jobs(new Configuration(), data, local(files.root()), bytes);
        // The local runner keeps a configuration for each task, so ten thousand tasks would measure its heap.
        Jobs fifth = new Jobs(new Configuration(), data, local(files.root().resolve("d[0-3]")), bytes / 5);
        String input = files.count() + " local files of 8-24 kB";
        return List.of(
                new Comparison<>("job that reads " + input, () -> Jobs.read(jobs.ours()))
                        .peer("CombineFileInputFormat", () -> Jobs.read(jobs.combined()))
                        .bytes(bytes)
                        .rounds(1, 3),
                new Comparison<>("a fifth of that job, against unpacked splits", () -> Jobs.read(fifth.ours()))
                        .peer("a task for each file", () -> Jobs.read(fifth.taskForEachFile()))
                        .rounds(1, 3),
                new Comparison<>("planning and reading alone, " + input, () -> Jobs.planAndRead(jobs.ours()))
                        .peer("CombineFileInputFormat", () -> Jobs.planAndRead(jobs.combined()))
                        .peer("floor: plain reads", files::readPlainly)
                        .bytes(bytes)
                        .rounds(1, 3),
                new Comparison<>("job that copies " + input, () -> Jobs.copy(data, "file", jobs::copyOurs))
                        .peer("Combine and FileSystem.create", () -> Jobs.copy(data, "file", jobs::copyCombined))
                        .peer("floor: plain copies", () -> files.copyPlainly(data.freshPath()))
                        .digestedBy(FileSet::digest)
                        .bytes(bytes)
                        .rounds(1, 3));
    }

    private static org.apache.hadoop.fs.Path local(Path path) {
        return new org.apache.hadoop.fs.Path(path.toUri());
    }
}
