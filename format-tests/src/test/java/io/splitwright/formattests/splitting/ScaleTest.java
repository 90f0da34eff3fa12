package io.splitwright.formattests.splitting;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.reading.Forked;
import io.splitwright.runtime.format.listing.InputPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.split.JobSplitWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaleTest {
    private static final PlanOnlyFormat FORMAT =
            new PlanOnlyFormat(InputPolicy.defaults().wholeFiles());
    private static final int PHOTO = 5 << 20;

    @TempDir
    Path scratch;

    @Test
    void aMillionFilesArePlannedInAGigabyte() throws Exception {
        assertThat(Forked.run(MillionFiles.class, "1g", "C.UTF-8", "1000000", Integer.toString(PHOTO)))
                .contains("1000000 pieces");
    }

    @Test
    void planningMakesOneCallForEachDirectory() throws Exception {
        Job job = MillionFiles.job(20_000, PHOTO);

        assertThat(PlanOnlyFormat.pieces(FORMAT.getSplits(job))).hasSize(20_000);

        assertThat(ListedFileSystem.of(job).listCalls).hasValue(21);
        assertThat(ListedFileSystem.of(job).statusCalls).hasValue(1);
    }

    @Test
    void listingOnSeveralThreadsGivesTheSamePlan() throws Exception {
        Job job = MillionFiles.job(20_000, PHOTO);
        String alone = FORMAT.getSplits(job).toString();

        job.getConfiguration().setInt(FileInputFormat.LIST_STATUS_NUM_THREADS, 3);

        assertThat(FORMAT.getSplits(job)).hasToString(alone);
    }

    /** A fiftieth of a million files, under a fiftieth of Hadoop's limit. */
    @Test
    void splitMetadataStaysWithinHadoopsLimit() throws Exception {
        long limit = MRJobConfig.DEFAULT_SPLIT_METAINFO_MAXSIZE / 50;
        for (int length : new int[] {1_000, PHOTO, 24 << 20}) {
            Job job = MillionFiles.job(20_000, length);
            job.getConfiguration().setLong(MRJobConfig.SPLIT_METAINFO_MAXSIZE, limit);

            assertThat(metadataSize(FORMAT.getSplits(job))).isLessThan(limit);
        }
    }

    @Test
    void splitsNameOneHostWhereThreeWouldPassTheLimit() throws Exception {
        Job job = MillionFiles.job(1_000, 100 << 20);
        assertThat(metadataSize(FORMAT.getSplits(job))).isGreaterThan(50_000);

        job.getConfiguration().setLong(MRJobConfig.SPLIT_METAINFO_MAXSIZE, 50_000);
        List<InputSplit> splits = FORMAT.getSplits(job);

        assertThat(metadataSize(splits)).isLessThan(50_000);
        assertThat(splits).allSatisfy(split -> assertThat(split.getLocations()).hasSize(1));
    }

    private long metadataSize(List<InputSplit> splits) throws IOException, InterruptedException {
        Configuration conf = new Configuration();
        JobSplitWriter.createSplitFiles(hadoopPath(scratch), conf, FileSystem.getLocal(conf), splits);
        return Files.size(scratch.resolve("job.splitmetainfo"));
    }
}
