package io.splitwright.hadooptests;

import io.splitwright.sales.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.net.NetUtils;

/** HDFS in this JVM, with three datanodes on two racks. */
final class Hdfs implements AutoCloseable {
    static final List<String> HOSTS = List.of("one.test", "two.test", "three.test");
    static final List<String> RACKS = List.of("/left", "/left", "/right");

    private final MiniDFSCluster cluster;
    private final java.nio.file.Path scratch;
    private final AtomicInteger folders = new AtomicInteger();

    Hdfs(java.nio.file.Path scratch) throws IOException {
        PrivateNetwork.require();
        this.scratch = scratch;
        HOSTS.forEach(host -> NetUtils.addStaticResolution(host, "localhost"));
        Configuration conf = new Configuration();
        conf.setLong("dfs.namenode.fs-limits.min-block-size", 512);
        // Or a busy datanode is passed over, and a file does not land where a test puts it.
        conf.setBoolean("dfs.namenode.redundancy.considerLoad", false);
        cluster = new MiniDFSCluster.Builder(conf, scratch.resolve("hdfs").toFile())
                .numDataNodes(HOSTS.size())
                .hosts(HOSTS.toArray(String[]::new))
                .racks(RACKS.toArray(String[]::new))
                .build();
        cluster.waitActive();
    }

    MiniDFSCluster cluster() {
        return cluster;
    }

    DistributedFileSystem fileSystem() throws IOException {
        return cluster.getFileSystem();
    }

    /** A new folder whose files have two replicas of blocks of that size. Jobs over it run on the local runner. */
    Folder newFolder(long blockSize) {
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", scratch.resolve("tmp").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                scratch.resolve("staging").toString());
        // The cached client would keep the block size of the first folder.
        conf.setBoolean("fs.hdfs.impl.disable.cache", true);
        conf.setLong("dfs.blocksize", blockSize);
        conf.setInt("dfs.replication", 2);
        conf.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 5);
        conf.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
        conf.setInt("dfs.client.retry.window.base", 10);
        return new Folder(conf, new Path(cluster.getURI() + "/folder-" + folders.incrementAndGet()));
    }

    DataNode datanode(String host) {
        return cluster.getDataNodes().stream()
                .filter(node -> node.getDatanodeId().getHostName().equals(host))
                .findAny()
                .orElseThrow();
    }

    /** Writes a file whose only replica is on that host. */
    void writeOn(String host, Path file, byte[] content) throws IOException {
        InetSocketAddress[] favored = {datanode(host).getXferAddress()};
        try (OutputStream out = fileSystem()
                .createFile(file)
                .recursive()
                .replication((short) 1)
                .favoredNodes(favored)
                .build()) {
            out.write(content);
        }
    }

    @Override
    public void close() {
        cluster.shutdown();
    }
}
