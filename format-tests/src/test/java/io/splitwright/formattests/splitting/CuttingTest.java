package io.splitwright.formattests.splitting;

import static io.splitwright.formattests.splitting.ListedFileSystem.INPUT;
import static io.splitwright.formattests.splitting.ListedFileSystem.file;
import static io.splitwright.formattests.splitting.ListedFileSystem.jobOver;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.SplitLocationInfo;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;

class CuttingTest {
    private static final InputPolicy UNPACKED = InputPolicy.defaults().pack(false);

    private final Random random = new Random(20_110);

    @Test
    void unpackedSplitsEqualHadoops() throws Exception {
        for (int round = 0; round < 1_000; round++) {
            long scale = 1L << random.nextInt(32);
            long blockSize = scale * 10 * random.nextInt(1, 20) + (random.nextBoolean() ? 0 : random.nextInt(10));
            long min = random.nextBoolean() ? 0 : random.nextLong(2 * blockSize);
            long max = random.nextBoolean() ? Long.MAX_VALUE : random.nextLong(blockSize / 8 + 1, 2 * blockSize);
            long size = Math.max(min, Math.min(max, blockSize));
            List<LocatedFileStatus> files = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                Path path = new Path(INPUT, i + (random.nextInt(5) == 0 ? ".gz" : ".txt"));
                files.add(file(path, length(size), blockSize, 7, 3, random));
            }
            Job job = jobOver(files);
            FileInputFormat.setMinInputSplitSize(job, min);
            FileInputFormat.setMaxInputSplitSize(job, max);

            assertThat(describe(new PlanOnlyFormat(UNPACKED).getSplits(job)))
                    .as("block %d, min %d, max %d", blockSize, min, max)
                    .isEqualTo(describe(new Stock().getSplits(job)));
        }
    }

    /** Often empty, or within a byte of where the last split reaches 1 or 1.1 times the size. */
    private long length(long size) {
        long whole = size * random.nextInt(1, 5);
        return switch (random.nextInt(6)) {
            case 0 -> 0;
            case 1 -> whole + random.nextInt(-1, 2);
            case 2, 3 -> whole + size / 10 + random.nextInt(-1, 2);
            default -> random.nextLong(6 * size);
        };
    }

    @Test
    void theLastSplitMayReachTheSlopButNotPassIt() throws Exception {
        assertThat(lengths(UNPACKED, job(110))).containsExactly(110L);
        assertThat(lengths(UNPACKED, job(111))).containsExactly(100L, 11L);
        assertThat(lengths(UNPACKED.slop(1), job(101))).containsExactly(100L, 1L);
        assertThat(lengths(UNPACKED.slop(2), job(300))).containsExactly(100L, 200L);
        assertThat(lengths(UNPACKED, job(300, "splitwright.split.slop", "3"))).containsExactly(300L);
    }

    @Test
    void theLargestMinimumWins() throws Exception {
        InputPolicy policy = UNPACKED.minSize(200);
        assertThat(lengths(policy, job(600))).containsExactly(200L, 200L, 200L);
        assertThat(lengths(policy, job(600, FileInputFormat.SPLIT_MINSIZE, "150")))
                .containsExactly(200L, 200L, 200L);
        assertThat(lengths(policy, job(600, FileInputFormat.SPLIT_MINSIZE, "300")))
                .containsExactly(300L, 300L);
        assertThat(lengths(policy, job(600, "mapred.min.split.size", "300"))).containsExactly(300L, 300L);
        assertThat(lengths(policy, job(200, "splitwright.split.min.size", "1"))).containsExactly(100L, 100L);
    }

    @Test
    void theJobsMaximumWins() throws Exception {
        InputPolicy policy = UNPACKED.maxSize(40);
        assertThat(lengths(policy, job(120))).containsExactly(40L, 40L, 40L);
        assertThat(lengths(policy, job(120, FileInputFormat.SPLIT_MAXSIZE, "60")))
                .containsExactly(60L, 60L);
        assertThat(lengths(policy, job(120, "mapred.max.split.size", "60"))).containsExactly(60L, 60L);
        assertThat(lengths(policy, job(120, "splitwright.split.max.size", "60")))
                .containsExactly(60L, 60L);
    }

    @Test
    void aSettingThatDoesNotParseIsNamed() {
        assertThatThrownBy(() -> lengths(UNPACKED, job(1, "splitwright.split.slop", "0.5")))
                .hasMessageContaining("splitwright.split.slop");
    }

    @Test
    void thePlanSaysWhyALargeFileIsNotCut() throws Exception {
        Job job = jobOver(List.of(
                file(new Path(INPUT, "large.gz"), 500, 100, 1, 1, random),
                file(new Path(INPUT, "small.gz"), 50, 100, 1, 1, random)));

        assertThat(new PlanOnlyFormat(UNPACKED).plan(job).notCut())
                .containsOnly(entry(INPUT + "/large.gz", "it is gzip"));
        assertThat(lengths(UNPACKED.neverSplit(), job(500))).containsExactly(500L);
    }

    private Job job(long length, String... setting) throws IOException {
        Job job = jobOver(List.of(file(new Path(INPUT, "a.txt"), length, 100, 1, 1, random)));
        if (setting.length > 0) {
            job.getConfiguration().set(setting[0], setting[1]);
        }
        return job;
    }

    private static List<Long> lengths(InputPolicy policy, Job job) throws IOException {
        return PlanOnlyFormat.pieces(new PlanOnlyFormat(policy).getSplits(job)).stream()
                .map(Piece::length)
                .toList();
    }

    private static List<List<Object>> describe(List<InputSplit> splits) throws IOException {
        List<List<Object>> described = new ArrayList<>();
        for (InputSplit any : splits) {
            FileSplit split = (FileSplit) any;
            List<String> cached = new ArrayList<>();
            for (SplitLocationInfo host :
                    split.getLocationInfo() == null ? new SplitLocationInfo[0] : split.getLocationInfo()) {
                cached.add(host.getLocation() + " " + host.isInMemory());
            }
            described.add(List.of(
                    split.getPath(),
                    split.getStart(),
                    split.getLength(),
                    List.of(split.getLocations()),
                    cached,
                    split.toString()));
        }
        return described;
    }

    /** Hadoop's planner, without the look-up of codecs for each file. */
    private static final class Stock extends TextInputFormat {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return !file.getName().endsWith(".gz");
        }
    }
}
