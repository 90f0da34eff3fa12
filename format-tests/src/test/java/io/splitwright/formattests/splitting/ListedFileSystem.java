package io.splitwright.formattests.splitting;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.RemoteIterators;

/** A synthetic listing below {@link #INPUT}, with any lengths, blocks and hosts, and no content. */
public final class ListedFileSystem extends FilterFileSystem {
    static final Path INPUT = new Path("listed://cluster/warehouse/landing/photos");

    final AtomicInteger listCalls = new AtomicInteger();
    final AtomicInteger statusCalls = new AtomicInteger();
    final Set<String> listers = ConcurrentHashMap.newKeySet();
    private Function<Path, Stream<LocatedFileStatus>> listing = directory -> Stream.empty();

    public ListedFileSystem() {
        super(new RawLocalFileSystem());
    }

    /** A job whose input has these files. */
    static Job jobOver(List<LocatedFileStatus> files) throws IOException {
        return jobOver(directory -> files.stream());
    }

    static Job jobOver(Function<Path, Stream<LocatedFileStatus>> listing) throws IOException {
        Job job = Job.getInstance(new Configuration(false));
        job.getConfiguration().setClass("fs.listed.impl", ListedFileSystem.class, FileSystem.class);
        job.getConfiguration().set(FileInputFormat.INPUT_DIR, INPUT.toString());
        ListedFileSystem fs = of(job);
        fs.listing = listing;
        fs.listCalls.set(0);
        fs.statusCalls.set(0);
        return job;
    }

    static ListedFileSystem of(Job job) throws IOException {
        return (ListedFileSystem) INPUT.getFileSystem(job.getConfiguration());
    }

    /** Hosts 0 to 9 are in one rack, 10 to 19 in the next, and so on. */
    static String host(int number) {
        return "datanode-" + number + ".cluster.example";
    }

    /** A file each of whose blocks is on {@code replicas} of {@code hosts}, and sometimes cached on the first. */
    static LocatedFileStatus file(Path path, long length, long blockSize, int hosts, int replicas, Random random) {
        BlockLocation[] blocks = new BlockLocation[(int) ((length + blockSize - 1) / blockSize)];
        for (int i = 0; i < blocks.length; i++) {
            int[] holders = random.ints(0, hosts).distinct().limit(replicas).toArray();
            blocks[i] = block(i * blockSize, Math.min(blockSize, length - i * blockSize), holders);
            if (random.nextBoolean()) {
                blocks[i].setCachedHosts(new String[] {host(holders[0])});
            }
        }
        return status(path, false, length, blockSize, blocks);
    }

    /** A file of one block. */
    static LocatedFileStatus fileOn(Path path, long length, int... hosts) {
        return status(path, false, length, 128 << 20, block(0, length, hosts));
    }

    static LocatedFileStatus directory(Path path) {
        return status(path, true, 0, 0);
    }

    private static BlockLocation block(long offset, long length, int... holders) {
        String[] hosts = IntStream.of(holders).mapToObj(ListedFileSystem::host).toArray(String[]::new);
        String[] nodes = IntStream.of(holders)
                .mapToObj(number -> "/rack" + number / 10 + "/" + host(number))
                .toArray(String[]::new);
        return new BlockLocation(hosts, hosts, nodes, offset, length);
    }

    private static LocatedFileStatus status(
            Path path, boolean directory, long length, long blockSize, BlockLocation... blocks) {
        return new LocatedFileStatus(
                length, directory, 3, blockSize, 1, 1, null, "", "", null, path, FileStatus.NONE, blocks);
    }

    @Override
    public URI getUri() {
        return URI.create("listed://cluster");
    }

    @Override
    public Path makeQualified(Path path) {
        return path;
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        statusCalls.incrementAndGet();
        if (!path.equals(INPUT)) {
            throw new FileNotFoundException(path.toString());
        }
        return directory(path);
    }

    @Override
    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path directory) throws IOException {
        listers.add(UserGroupInformation.getCurrentUser().getUserName());
        listCalls.incrementAndGet();
        Iterator<LocatedFileStatus> entries = listing.apply(directory).iterator();
        return RemoteIterators.remoteIteratorFromIterator(entries);
    }

    @Override
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) {
        throw new AssertionError("Planning asked again for the blocks of " + file.getPath());
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) {
        throw new AssertionError("Planning opened " + path);
    }
}
