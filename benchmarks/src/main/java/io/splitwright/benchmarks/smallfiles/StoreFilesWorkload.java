package io.splitwright.benchmarks.smallfiles;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Small files on a {@link SimulatedStore}. There are fewer, as the peer waits 40 ms for each that it reads or writes. */
@AutoService(Workload.class)
public final class StoreFilesWorkload implements Workload {
    private static final int FILES = 1_000;

    @Override
    public String name() {
        return "small-files-store";
    }

    @Override
    public void prepare(Data data) throws IOException {
        FileSet.of(data, FILES).write(data.random());
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        FileSet files = FileSet.of(data, FILES);
        String scheme = SimulatedStore.SCHEME;
        Configuration conf = new Configuration();
        conf.setClass("fs." + scheme + ".impl", SimulatedStore.class, FileSystem.class);
        long bytes = files.bytes();
        Jobs jobs = new Jobs(conf, data, new Path(scheme, null, files.root().toString()), bytes);
        String input = files.count() + " files on a simulated store, " + SimulatedStore.ROUND_TRIP_MILLIS
                + " ms for each open and close";
        return List.of(
                new Comparison<>("job that reads " + input, () -> Jobs.read(jobs.ours()))
                        .peer("CombineFileInputFormat", () -> Jobs.read(jobs.combined()))
                        .bytes(bytes)
                        .rounds(1, 3),
                new Comparison<>("job that copies " + input, () -> Jobs.copy(data, scheme, jobs::copyOurs))
                        .peer("Combine and FileSystem.create", () -> Jobs.copy(data, scheme, jobs::copyCombined))
                        .digestedBy(FileSet::digest)
                        .bytes(bytes)
                        .rounds(1, 3));
    }
}
