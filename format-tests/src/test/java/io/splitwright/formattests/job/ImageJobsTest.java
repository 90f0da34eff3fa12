package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a job's images keep, and what it counts of that which they do not. */
class ImageJobsTest {
    @WholeFileInput
    record Still(@FilePath String path, @Content BufferedImage image) {}

    @WholeFileInput(decompress = true)
    record Stored(@FilePath String path, @Content EncodedImage image) {}

    @FramedInput(lengthPrefix = 4)
    record Frame(@Content BufferedImage image) {}

    @Shuffled
    record Unmarked(String path, BufferedImage image) {}

    private Configuration conf;
    private Path in;
    private Path out;

    @BeforeEach
    void useFolder(@TempDir Path folder) throws IOException {
        conf = LocalJobs.configuration(folder);
        in = Files.createDirectory(folder.resolve("in"));
        out = folder.resolve("out");
    }

    @FormatJob
    static class Shuffle {
        @MapStep
        Unmarked unmark(Still still) {
            return new Unmarked(still.path(), still.image());
        }

        @GroupBy
        String path(Unmarked picture) {
            return picture.path();
        }

        @ReduceStep
        Still first(String path, List<Unmarked> pictures) {
            return new Still(path + ".png", pictures.get(0).image());
        }
    }

    @Test
    void aReaderCountsFurtherFramesAndKeepsSixteenBits() throws Exception {
        Files.write(in.resolve("a.gif"), animation(4));
        Files.write(in.resolve("b.gif"), animation(1));
        BufferedImage deep = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
        deep.getRaster().setSample(1, 0, 0, 4095);
        ImageIO.write(deep, "tiff", in.resolve("c.tif").toFile());

        ImageJobsTest_ShuffleDriver driver = new ImageJobsTest_ShuffleDriver();
        driver.setConf(conf);
        assertThat(framesLeftOut(driver.createJob(List.of(hadoopPath(in)), hadoopPath(out))))
                .isEqualTo(3);
        assertThat(ImageIO.read(out.resolve("c.tif.png").toFile()).getRaster().getPixel(1, 0, (int[]) null))
                .containsExactly(4095);
    }

    @FormatJob
    static class Rename {
        @MapStep
        Stream<Stored> rename(Stored file) {
            return Stream.of("copy.gif", "still.png.gz").map(name -> new Stored(name, file.image()));
        }
    }

    @Test
    void aWriterThatConvertsCountsFurtherFramesAndOneThatCopiesKeepsThem() throws Exception {
        Files.write(in.resolve("a.gif"), animation(3));

        ImageJobsTest_RenameDriver driver = new ImageJobsTest_RenameDriver();
        driver.setConf(conf);
        assertThat(framesLeftOut(driver.createJob(List.of(hadoopPath(in)), hadoopPath(out))))
                .isEqualTo(2);
        assertThat(out.resolve("copy.gif")).hasBinaryContent(animation(3));
        try (InputStream png = new GZIPInputStream(Files.newInputStream(out.resolve("still.png.gz")))) {
            assertThat(ImageFormat.ofContent(png.readAllBytes())).contains(ImageFormat.PNG);
        }
    }

    @FormatJob
    static class Shrink {
        @MapStep
        Stream<Still> shrink(Stored file) {
            return Stream.of(1, 2)
                    .map(side ->
                            new Still(file.path() + side + ".png", file.image().decodeToFit(side, side)));
        }
    }

    @Test
    void aStepThatDecodesOnlyTheFirstPictureCountsTheOthersOnce() throws Exception {
        Files.write(in.resolve("a.gif"), animation(3));
        Files.write(in.resolve("b.tif"), sequence("tiff", 4));

        ImageJobsTest_ShrinkDriver driver = new ImageJobsTest_ShrinkDriver();
        driver.setConf(conf);
        assertThat(driver.newRun(List.of(hadoopPath(in)), hadoopPath(out))
                        .execute()
                        .summary())
                .contains("passed over 2 later animation frames, 3 later TIFF pages");
    }

    @FormatJob
    static class Unframe {
        @MapStep
        Still name(Frame frame) {
            return new Still("a.png", frame.image());
        }
    }

    @Test
    void aFramedReaderCountsFurtherFrames() throws Exception {
        byte[] gif = animation(5);
        Files.write(
                in.resolve("a"),
                ByteBuffer.allocate(4 + gif.length).putInt(gif.length).put(gif).array());

        ImageJobsTest_UnframeDriver driver = new ImageJobsTest_UnframeDriver();
        driver.setConf(conf);
        assertThat(framesLeftOut(driver.createJob(List.of(hadoopPath(in)), hadoopPath(out))))
                .isEqualTo(4);
    }

    /** Fails as ImageIO's PNG reader does on a full heap. */
    static class Wrapping implements ContentCodec<String> {
        @Override
        public String decode(byte[] bytes) throws IOException {
            throw new IOException("Caught exception during read", new OutOfMemoryError());
        }

        @Override
        public byte[] encode(String value) {
            return new byte[0];
        }
    }

    @WholeFileInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Wrapped(@Content(codec = Wrapping.class) String content) {}

    @Test
    void lackOfHeapThatACodecWrapsIsNoBadRecord() throws IOException {
        Files.write(in.resolve("a"), new byte[1]);
        conf.set("splitwright.rejected.dir", out.toString());
        assertThatThrownBy(() -> Tasks.read(new ImageJobsTest_WrappedInputFormat(), conf, in))
                .hasMessageContaining("mapreduce.map.memory.mb");
    }

    private static long framesLeftOut(Job job) throws Exception {
        LocalJobs.succeed(job);
        return job.getCounters().findCounter(FormatCounter.ANIMATION_FRAMES).getValue();
    }

    private static byte[] animation(int frames) throws IOException {
        return sequence("gif", frames);
    }

    private static byte[] sequence(String format, int frames) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < frames; i++) {
                writer.writeToSequence(
                        new IIOImage(new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_INDEXED), null, null), null);
            }
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }
}
