package io.splitwright.formattests.job;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.image.EncodedImage;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.StepContext;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RejectingStepsTest {
    @WholeFileInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Lenient(@FilePath String path, @Content String text) {}

    @WholeFileInput
    record Strict(@FilePath String path, @Content String text) {}

    private Runs runs;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        runs = new Runs(folder);
    }

    @FormatJob
    static class Check {
        @MapStep
        Stream<Lenient> check(Lenient note, StepContext context) {
            if (note.text().equals("refuse")) {
                context.reject(note, "refused");
                return Stream.empty();
            }
            return Pattern.compile(" ").splitAsStream(note.text()).map(word -> {
                if (word.equals("throw")) {
                    throw new BadRecordException("thrown");
                }
                return new Lenient(word, word);
            });
        }
    }

    @Test
    void aMapStepRejectsByCallOrByException() throws Exception {
        runs.with("a", "refuse", "b", "throw", "c", "good", "d", "half throw");

        assertThat(runs.succeed(new RejectingStepsTest_CheckDriver())).containsOnlyKeys("good");
        assertThat(runs.rejected())
                .extracting(each -> each.file().substring(each.file().length() - 4), RejectedRecord::reason)
                .containsExactlyInAnyOrder(tuple("in/a", "refused"), tuple("in/b", "thrown"), tuple("in/d", "thrown"));
    }

    @Test
    void whatCannotBeWrittenIsNoBadInputRecord() throws Exception {
        assertThat(runs.with("a", "../escape").fail(new RejectingStepsTest_CheckDriver()))
                .contains("../escape");
    }

    @FormatJob
    static class Swallow {
        @MapStep
        Strict check(Strict note, StepContext context) {
            try {
                context.reject(note, "too short");
            } catch (RuntimeException e) {
                context.count("swallowed");
            }
            return note;
        }
    }

    @Test
    void byDefaultARejectionFailsTheJobWhateverTheStepCatches() throws Exception {
        assertThat(runs.with("a.txt", "x").fail(new RejectingStepsTest_SwallowDriver()))
                .contains("Swallow failed", "in/a.txt", "too short");
    }

    @WholeFileInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Picture(@FilePath String path, @Content EncodedImage image) {}

    @FormatJob
    static class Measure {
        @MapStep
        Picture same(Picture picture) {
            return picture;
        }

        @GroupBy
        boolean together(Picture picture) {
            return true;
        }

        @ReduceStep
        List<Strict> measure(boolean key, Iterable<Picture> pictures, StepContext context) {
            List<Strict> widths = new ArrayList<>();
            for (Picture picture : pictures) {
                try {
                    widths.add(new Strict(
                            picture.path(), "" + picture.image().decode().getWidth()));
                } catch (BadRecordException e) {
                    context.reject(picture, e);
                }
            }
            return widths;
        }
    }

    @Test
    void anImageThatFailsToDecodeInTheReducerIsRejectedAlone() throws Exception {
        BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(noise, "png", png);
        Path in = Files.createDirectory(runs.folder().resolve("in"));
        Files.write(in.resolve("a.png"), png.toByteArray());
        Files.write(in.resolve("b.png"), withGarbledPixels(png.toByteArray()));
        Files.write(in.resolve("c.png"), png.toByteArray());

        assertThat(runs.succeed(new RejectingStepsTest_MeasureDriver()))
                .containsExactly(entry("a.png", "64"), entry("c.png", "64"));
        // Only the reducer names a file by its relative path.
        assertThat(runs.rejected()).extracting(RejectedRecord::file).containsExactly("b.png");
    }

    /** The checksum is made to fit, so that only decoding can find the damage. */
    private static byte[] withGarbledPixels(byte[] png) {
        int chunk = 33;
        int length = ByteBuffer.wrap(png).getInt(chunk);
        Arrays.fill(png, chunk + 8, chunk + 400, (byte) 0xFF);
        CRC32 checksum = new CRC32();
        checksum.update(png, chunk + 4, length + 4);
        return ByteBuffer.wrap(png)
                .putInt(chunk + 8 + length, (int) checksum.getValue())
                .array();
    }
}
