package io.splitwright.hadooptests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.sales.FileSaleInputFormat;
import io.splitwright.sales.Folder;
import io.splitwright.sales.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HdfsSplitsTest {
    private static final int BLOCK = 5120;

    private static Hdfs hdfs;
    private static Folder manyLengths;

    @BeforeAll
    static void start(@TempDir java.nio.file.Path scratch) throws IOException {
        hdfs = new Hdfs(scratch);
        manyLengths = hdfs.newFolder(BLOCK);
        int slopEdge = BLOCK * 11 / 10;
        for (int length :
                new int[] {1, BLOCK - 1, BLOCK, BLOCK + 1, slopEdge, slopEdge + 1, 3 * BLOCK, 12 * BLOCK + 7}) {
            manyLengths.write(Map.of("length-" + length, new byte[length]));
        }
    }

    @AfterAll
    static void stop() {
        hdfs.close();
    }

    @ParameterizedTest
    @EnumSource
    void unpackedSplitsEqualHadoopsWithTheirHosts(Layout layout) throws Exception {
        InputFormat<?, ?> stock = new TextInputFormat() {
            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return layout != Layout.WHOLE_FILE;
            }
        };
        manyLengths.conf().setBoolean("splitwright.split.pack", false);
        for (long[] limits : new long[][] {{1, Long.MAX_VALUE}, {1, 3000}, {7777, Long.MAX_VALUE}, {9000, 2000}}) {
            manyLengths.conf().setLong(FileInputFormat.SPLIT_MINSIZE, limits[0]);
            manyLengths.conf().setLong(FileInputFormat.SPLIT_MAXSIZE, limits[1]);

            List<Cut> expected = cuts(stock);

            assertThat(expected)
                    .allSatisfy(cut -> assertThat(cut.hosts()).hasSize(2).isSubsetOf(Hdfs.HOSTS));
            assertThat(cuts(layout.inputFormat())).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void packedSplitsStayOnOneHost() throws Exception {
        List<Pack> packs = pack(20, 20, 20);

        assertThat(packs).hasSize(6).allSatisfy(pack -> {
            assertThat(pack.holders()).hasSize(1);
            assertThat(pack.preferred()).containsExactlyElementsOf(pack.holders());
        });
    }

    @Test
    void whatIsTooLittleForItsHostStaysOnOneRack() throws Exception {
        List<Pack> packs = pack(4, 4, 4);

        assertThat(packs)
                .extracting(Pack::holders)
                .containsExactlyInAnyOrder(Set.of("one.test", "two.test"), Set.of("three.test"));
        assertThat(packs)
                .allSatisfy(pack -> assertThat(pack.preferred()).isNotEmpty().isSubsetOf(pack.holders()));
    }

    /** The hosts are a set, because the namenode shuffles replicas that are equally near. */
    private record Cut(Path file, long start, long length, Set<String> hosts) {}

    private static List<Cut> cuts(InputFormat<?, ?> format) throws IOException, InterruptedException {
        List<Cut> cuts = new ArrayList<>();
        for (InputSplit split : Reading.plan(format, manyLengths)) {
            FileSplit cut = (FileSplit) split;
            cuts.add(new Cut(cut.getPath(), cut.getStart(), cut.getLength(), Set.of(cut.getLocations())));
        }
        return cuts;
    }

    /** The hosts that hold a split's files, and those that it asks to run on. */
    private record Pack(Set<String> holders, List<String> preferred) {}

    /** Puts so many tiny files on each host, with names that take turns, and packs them ten to a split. */
    private static List<Pack> pack(int... filesOnHost) throws IOException, InterruptedException {
        Folder input = hdfs.newFolder(BLOCK);
        Map<Path, String> holders = new HashMap<>();
        for (int host = 0; host < filesOnHost.length; host++) {
            for (int i = 0; i < filesOnHost[host]; i++) {
                Path file = new Path(input.path(), i + "-" + host);
                hdfs.writeOn(Hdfs.HOSTS.get(host), file, new byte[24]);
                holders.put(
                        file,
                        hdfs.fileSystem().getFileBlockLocations(file, 0, 1)[0].getHosts()[0]);
                assertThat(holders).containsEntry(file, Hdfs.HOSTS.get(host));
            }
        }
        input.conf().set("splitwright.split.open.cost", "1000");
        input.conf().set("splitwright.split.max.size", "10KiB");
        input.conf().setInt("splitwright.split.parallelism", 1);

        List<Pack> packs = new ArrayList<>();
        List<Path> packed = new ArrayList<>();
        for (InputSplit split : Reading.plan(new FileSaleInputFormat(), input)) {
            Path[] files = ((CombineFileSplit) split).getPaths();
            packed.addAll(List.of(files));
            packs.add(new Pack(
                    Stream.of(files).map(holders::get).collect(Collectors.toCollection(TreeSet::new)),
                    List.of(split.getLocations())));
        }
        assertThat(packed).containsExactlyInAnyOrderElementsOf(holders.keySet());
        return packs;
    }
}
