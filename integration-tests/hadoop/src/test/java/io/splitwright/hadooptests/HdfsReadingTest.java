package io.splitwright.hadooptests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.sales.Folder;
import io.splitwright.sales.Ids;
import io.splitwright.sales.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.hdfs.MiniDFSCluster.DataNodeProperties;
import org.apache.hadoop.hdfs.protocol.LocatedBlock;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class HdfsReadingTest {
    private static final int BLOCK = 1024;

    private static Hdfs hdfs;
    private static final Map<Layout, Folder> INPUTS = new EnumMap<>(Layout.class);

    @BeforeAll
    static void start(@TempDir java.nio.file.Path scratch) throws IOException {
        hdfs = new Hdfs(scratch);
        for (Layout layout : Layout.values()) {
            INPUTS.put(layout, write(layout, ids(layout)));
        }
    }

    @AfterAll
    static void stop() {
        hdfs.close();
    }

    @ParameterizedTest
    @EnumSource
    void eachRecordIsReadOnceAcrossBlockEdges(Layout layout) throws Exception {
        Folder input = copyOf(INPUTS.get(layout));
        List<InputSplit> splits = Reading.plan(layout.inputFormat(), input);
        List<Object> records = new ArrayList<>();
        for (InputSplit split : splits) {
            records.addAll(Reading.drain(Reading.open(layout.inputFormat(), split, input.conf())));
        }

        assertThat(splits).hasSizeGreaterThan(15);
        assertThat(records).containsExactlyInAnyOrderElementsOf(sales(layout));
    }

    /** Each in turn, so that one of them is the datanode that the reader prefers. */
    @ParameterizedTest
    @FieldSource("io.splitwright.hadooptests.Hdfs#HOSTS")
    void eachLayoutReadsOnWhenADatanodeStopsMidway(String host) throws Exception {
        Map<Layout, RecordReader<?, ?>> readers = new EnumMap<>(Layout.class);
        Map<Layout, List<Object>> records = new EnumMap<>(Layout.class);
        for (Layout layout : Layout.values()) {
            RecordReader<?, ?> reader = openAsOneSplit(layout, copyOf(INPUTS.get(layout)));
            readers.put(layout, reader);
            records.put(layout, new ArrayList<>());
            while (records.get(layout).size() < ids(layout).size() / 5 && reader.nextKeyValue()) {
                records.get(layout).add(reader.getCurrentValue());
            }
        }

        DataNodeProperties stopped =
                hdfs.cluster().stopDataNode(hdfs.datanode(host).getDatanodeId().getXferAddr());
        try {
            for (Layout layout : Layout.values()) {
                long before = bytesRead();
                records.get(layout).addAll(Reading.drain(readers.get(layout)));

                assertThat(bytesRead() - before)
                        .as("bytes of %s that were fetched after the stop", layout)
                        .isGreaterThan(10L * BLOCK);
                assertThat(records.get(layout)).containsExactlyInAnyOrderElementsOf(sales(layout));
            }
        } finally {
            hdfs.cluster().restartDataNode(stopped, true);
            hdfs.cluster().waitActive();
            hdfs.cluster().triggerBlockReports();
        }
    }

    /** Every layout here skips bad records, and a lost block must not pass for one. */
    @ParameterizedTest
    @EnumSource
    void aBlockWithNoGoodReplicaFailsTheTask(Layout layout) throws Exception {
        Folder input = write(layout, Ids.good(1, layout == Layout.WHOLE_FILE ? 2 : 200));
        Path damaged = firstFile(input);
        List<LocatedBlock> blocks = hdfs.fileSystem()
                .getClient()
                .getLocatedBlocks(damaged.toUri().getPath(), 0)
                .getLocatedBlocks();
        hdfs.cluster().corruptBlockOnDataNodes(blocks.get(blocks.size() / 2).getBlock());

        assertThatIOException()
                .isThrownBy(() -> Reading.drain(openAsOneSplit(layout, input)))
                .withMessageContaining(damaged.getName());
        assertThat(input.rejected(input)).isEmpty();
    }

    /** Well over the sample that a reader takes from the start of a file. */
    private static List<Long> ids(Layout layout) {
        return Ids.good(1, layout == Layout.WHOLE_FILE ? 25 : 4000);
    }

    private static List<Record> sales(Layout layout) {
        return ids(layout).stream().map(layout::sale).toList();
    }

    private static Folder write(Layout layout, List<Long> ids) throws IOException {
        Folder input = hdfs.newFolder(BLOCK);
        // With every file on every host, packing has no reason to part them.
        input.conf().setInt("dfs.replication", Hdfs.HOSTS.size());
        input.write(layout.files("sales", ids));
        return input;
    }

    /** The same files, with settings of their own. */
    private static Folder copyOf(Folder folder) {
        return new Folder(hdfs.newFolder(BLOCK).conf(), folder.path());
    }

    /** With small buffers, so that the reader has not fetched it all by its first record. */
    private static RecordReader<?, ?> openAsOneSplit(Layout layout, Folder input)
            throws IOException, InterruptedException {
        input.conf().set("splitwright.split.min.size", "1GiB");
        input.conf().setInt("splitwright.split.parallelism", 1);
        input.conf().set("splitwright.read.buffer.size", "2KiB");
        input.conf().set("splitwright.read.ahead.size", "8KiB");
        List<InputSplit> splits = Reading.plan(layout.inputFormat(), input);
        assertThat(splits).hasSize(1);
        return Reading.open(layout.inputFormat(), splits.get(0), input.conf());
    }

    private static Path firstFile(Folder folder) throws IOException {
        RemoteIterator<LocatedFileStatus> files = hdfs.fileSystem().listFiles(folder.path(), true);
        return files.next().getPath();
    }

    private static long bytesRead() {
        return FileSystem.getGlobalStorageStatistics().get("hdfs").getLong("bytesRead");
    }
}
