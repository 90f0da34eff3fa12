package io.splitwright.benchmarks.smallfiles;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** Small files on an HDFS of one datanode, which shares this JVM and its cores with the job. */
@AutoService(Workload.class)
public final class HdfsFilesWorkload implements Workload {
    private static final int FILES = 10_000;
    private static final int UPLOADS_AT_ONCE = 8;

    @Override
    public String name() {
        return "small-files-hdfs";
    }

    @Override
    public void prepare(Data data) throws IOException {
        FileSet.of(data, FILES).write(data.random());
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws Exception {
        FileSet files = FileSet.of(data, FILES);
        Configuration conf = new Configuration();
        // Without this, closing a small file sleeps for 400 ms, and the upload takes minutes.
        conf.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 2);
        conf.setInt("dfs.client.block.write.locateFollowingBlock.retries", 16);
        MiniDFSCluster cluster =
                data.closing(new MiniDFSCluster.Builder(conf, data.freshPath().toFile()).build());
        cluster.waitActive();
        Path input = cluster.getFileSystem().makeQualified(new Path("/in"));
        upload(files, cluster.getFileSystem(), input);
        long bytes = files.bytes();
        Jobs jobs = new Jobs(new Configuration(), data, input, bytes);
        return List.of(new Comparison<>(
                        "job that reads " + files.count() + " files of 8-24 kB on in-process HDFS",
                        () -> Jobs.read(jobs.ours()))
                .peer("CombineFileInputFormat", () -> Jobs.read(jobs.combined()))
                .bytes(bytes)
                .rounds(2, 5));
    }

    private static void upload(FileSet files, FileSystem hdfs, Path input) throws Exception {
        List<Callable<Long>> uploads = IntStream.range(0, files.count())
                .mapToObj(FileSet::name)
                .<Callable<Long>>map(name -> () -> {
                    try (OutputStream out = hdfs.create(new Path(input, name))) {
                        return Files.copy(files.root().resolve(name), out);
                    }
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(UPLOADS_AT_ONCE);
        try {
            for (Future<Long> upload : threads.invokeAll(uploads)) {
                upload.get();
            }
        } finally {
            threads.shutdown();
        }
    }
}
