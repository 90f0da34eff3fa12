package io.splitwright.formattests.splitting;

import static io.splitwright.formattests.splitting.ListedFileSystem.INPUT;
import static io.splitwright.formattests.splitting.ListedFileSystem.file;
import static io.splitwright.formattests.splitting.ListedFileSystem.fileOn;
import static io.splitwright.formattests.splitting.ListedFileSystem.host;
import static io.splitwright.formattests.splitting.ListedFileSystem.jobOver;
import static io.splitwright.formattests.splitting.PlanOnlyFormat.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackingTest {
    private static final InputPolicy PACKED = InputPolicy.defaults();
    private static final int MIB = 1 << 20;

    private final Random random = new Random(7);

    @Test
    void packingKeepsEveryPieceWhateverTheListingsOrder() throws Exception {
        for (int round = 0; round < 100; round++) {
            int hosts = random.nextInt(3, 120);
            List<LocatedFileStatus> files = files(
                    random.nextInt(1, 200),
                    i -> file(path(i), random.nextLong(1L << random.nextInt(23)), MIB, hosts, 3, random));
            List<InputSplit> splits = plan(PACKED, files, 1 + round % 9);

            List<Piece> unpacked = pieces(plan(PACKED.pack(false), files, 1));
            assertThat(pieces(splits)).hasSameSizeAs(unpacked);
            assertThat(Set.copyOf(pieces(splits))).isEqualTo(Set.copyOf(unpacked));
            for (InputSplit split : splits) {
                assertThat(split.getLength())
                        .isLessThanOrEqualTo(split instanceof CombineFileSplit ? MIB : MIB * 11 / 10);
            }
            Collections.shuffle(files, random);
            assertThat(plan(PACKED, files, 1 + round % 9)).hasToString(splits.toString());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 200})
    void tinyFilesDoNotFloodTheEngine(int hosts) throws Exception {
        List<LocatedFileStatus> files =
                files(5_000, i -> file(path(i), 900, 32 * MIB, hosts, Math.min(hosts, 3), random));

        assertThat(new PlanOnlyFormat(PACKED).getSplits(jobOver(files))).hasSizeBetween(2, 48);
    }

    @Test
    void photosFeedEveryCore() throws Exception {
        List<LocatedFileStatus> photos = files(200, i -> fileOn(path(i), random.nextInt(100_000, 500_000), 0));

        assertThat(new PlanOnlyFormat(PACKED).getSplits(jobOver(photos)))
                .hasSizeGreaterThanOrEqualTo(Math.min(200, Runtime.getRuntime().availableProcessors()));
        for (int cores : new int[] {2, 7, 16, 64, 128}) {
            assertThat(plan(PACKED, photos, cores)).hasSizeBetween(cores, 2 * cores);
        }
    }

    @Test
    void oneLargeFileDoesNotStarveTheOtherCores() throws Exception {
        List<LocatedFileStatus> files = files(200, i -> fileOn(path(i), i == 0 ? 100 * MIB : 50_000, 0));

        assertThat(plan(PACKED, files, 8)).hasSizeBetween(8, 10);
    }

    @Test
    void aSplitStaysOnOneHost() throws Exception {
        List<LocatedFileStatus> files = files(300, i -> fileOn(path(i), MIB, i % 3));

        for (InputSplit split : plan(PACKED, files, 6)) {
            Set<String> holders =
                    pieces(split).stream().map(piece -> host(number(piece) % 3)).collect(Collectors.toSet());
            assertThat(holders).hasSize(1).containsExactly(split.getLocations());
        }
    }

    @Test
    void whatNoHostCanFillStaysInOneRack() throws Exception {
        List<LocatedFileStatus> files = files(40, i -> fileOn(path(i), MIB, i % 20));

        List<InputSplit> splits = plan(PACKED, files, 1);

        assertThat(splits).hasSize(2);
        for (InputSplit split : splits) {
            assertThat(pieces(split).stream()
                            .map(piece -> number(piece) % 20 / 10)
                            .distinct())
                    .hasSize(1);
            assertThat(split.getLocations()).hasSize(3);
        }
    }

    @Test
    void hostsThatShareReplicasShareTheSplits() throws Exception {
        List<LocatedFileStatus> files = files(600, i -> file(path(i), MIB, 128 * MIB, 6, 3, random));

        Set<String> used = new HashSet<>();
        for (InputSplit split : plan(PACKED, files, 6)) {
            used.addAll(List.of(split.getLocations()));
        }

        assertThat(used).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void emptyWholeFilesAreInSplitsThatHaveALength(boolean pack) throws Exception {
        for (InputSplit split : plan(PACKED.wholeFiles().pack(pack), files(5, i -> fileOn(path(i), 0)), 2)) {
            assertThat(split.getLength()).isPositive();
            assertThat(copy(split).getLength()).isPositive();
        }
    }

    @Test
    void splitsSurviveSerializationAndPrintAsHadoops() throws Exception {
        List<LocatedFileStatus> files = files(
                40, i -> file(new Path(INPUT + "/" + i + " ä:写真,\uD83D\uDE00%20"), i * 100_000L, MIB, 3, 2, random));

        List<InputSplit> splits = plan(PACKED, files, 2);

        assertThat(splits).hasAtLeastOneElementOfType(CombineFileSplit.class);
        for (InputSplit split : splits) {
            assertThat(pieces(copy(split))).isEqualTo(pieces(split));
            if (split instanceof CombineFileSplit packed) {
                assertThat(packed).hasToString(new CombineFileSplit(packed).toString());
            }
        }
    }

    private static InputSplit copy(InputSplit split) {
        return (InputSplit) WritableUtils.clone((Writable) split, new Configuration(false));
    }

    private static List<InputSplit> plan(InputPolicy policy, List<LocatedFileStatus> files, int cores)
            throws IOException {
        Job job = jobOver(files);
        job.getConfiguration().setInt("splitwright.split.parallelism", cores);
        return new PlanOnlyFormat(policy).getSplits(job);
    }

    private static List<LocatedFileStatus> files(int count, IntFunction<LocatedFileStatus> file) {
        return IntStream.range(0, count).mapToObj(file).collect(Collectors.toCollection(ArrayList::new));
    }

    private static Path path(int number) {
        return new Path(INPUT, Integer.toString(number));
    }

    private static int number(Piece piece) {
        return Integer.parseInt(piece.relativePath());
    }
}
