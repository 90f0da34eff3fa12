package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.CONTEXT;
import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static io.splitwright.sparktests.LocalSpark.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import io.splitwright.runtime.FileContent;
import io.splitwright.spark.SparkFormat;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkWholeFileTest {
    @WholeFileInput
    record Note(@FilePath String path, @Content String text) {}

    @WholeFileInput
    @SplitPolicy(pack = false)
    record LoneNote(@FilePath String path, @Content String text) {}

    @WholeFileInput
    record Streamed(@FilePath String path, @Content FileContent content) {}

    @WholeFileInput
    record Picture(@FilePath String path, @Content BufferedImage image) {}

    private static final SparkFormat<Note> NOTES = SparkFormat.of(Note.class);

    private Path in;
    private Path out;

    @BeforeEach
    void folders(@TempDir Path folder) {
        in = folder.resolve("in");
        out = folder.resolve("out");
    }

    @Test
    void sparksOwnCallsReadCacheCollectAndSave() throws Exception {
        List<Note> notes = List.of(
                new Note("_DSC1.txt", "underscore"),
                new Note("a/x.txt", "one"),
                new Note("b/x.txt", "two"),
                new Note("empty.txt", ""),
                new Note("shot 10:30, [1] 50%20.txt", "odd"));
        for (Note note : notes) {
            write(in.resolve(note.path()), note.text());
        }

        JavaPairRDD<Text, Note> read = CONTEXT.newAPIHadoopFile(
                        in.toString(),
                        SparkWholeFileTest_NoteInputFormat.class,
                        Text.class,
                        Note.class,
                        new Configuration())
                .cache();
        read.saveAsNewAPIHadoopFile(out.toString(), Text.class, Note.class, SparkWholeFileTest_NoteOutputFormat.class);

        assertThat(read.values().collect()).containsExactlyInAnyOrderElementsOf(notes);
        assertThat(read.keys().map(Text::toString).collect()).containsExactlyInAnyOrderElementsOf(filesBelow(in));
        assertThat(filesBelow(out)).isEqualTo(filesBelow(in));
        assertThat(out.resolve("b/x.txt")).hasContent("two");
        assertThat(out.resolve("_SUCCESS")).exists();
    }

    @Test
    void emptyFilesDoNotVanishPackedOrAlone() throws Exception {
        write(in.resolve("a.txt"), "");
        write(in.resolve("b.txt"), "");

        assertThat(NOTES.read(SPARK, in.toString()).count()).isEqualTo(2);
        assertThat(NOTES.read(SPARK, in.resolve("a.txt").toString()).collect()).containsExactly(new Note("a.txt", ""));
        assertThat(SparkFormat.of(LoneNote.class).read(SPARK, in.toString()).count())
                .isEqualTo(2);
    }

    @Test
    void aCommaIsPartOfAPath() throws Exception {
        Path file = write(in.resolve("a,b.txt"), "x");

        assertThat(NOTES.read(SPARK, file.toString()).collect()).containsExactly(new Note("a,b.txt", "x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2"})
    void aNameClashBetweenTasksFailsTheJobAndLeavesNoFile(String algorithm) throws Exception {
        JavaRDD<Note> clashing = CONTEXT.parallelize(
                List.of(new Note("a.txt", ""), new Note("x.txt", "1"), new Note("b.txt", ""), new Note("x.txt", "2")),
                2);
        SparkFormat<Note> format = NOTES.setting("mapreduce.fileoutputcommitter.algorithm.version", algorithm);

        assertThatThrownBy(() -> format.write(clashing, out.toString()))
                .rootCause()
                .hasMessageContaining("x.txt");
        assertThat(filesBelow(out)).isEmpty();
    }

    @Test
    void aNameClashWithinATaskFailsTheJob() throws Exception {
        JavaRDD<Note> clashing = CONTEXT.parallelize(List.of(new Note("x.txt", "1"), new Note("x.txt", "2")), 1);

        assertThatThrownBy(() -> NOTES.write(clashing, out.toString()))
                .rootCause()
                .hasMessageContaining("x.txt");
        assertThat(filesBelow(out)).isEmpty();
    }

    @Test
    void aRetriedTaskIsNoClashAndLeavesOnlyItsLastAttempt() throws Exception {
        JavaRDD<Note> notes = CONTEXT.parallelize(List.of("a", "b", "c"), 1).map(name -> {
            int attempt = TaskContext.get().attemptNumber();
            if (attempt == 0 && name.equals("c")) {
                throw new IllegalStateException("the first attempt dies midway");
            }
            return new Note(name.equals("b") ? name + attempt : name, "attempt " + attempt);
        });

        NOTES.write(notes, out.toString());

        assertThat(filesBelow(out)).containsExactly("a", "b1", "c");
        assertThat(out.resolve("a")).hasContent("attempt 1");
    }

    @Test
    void anExistingOutputIsRefused() throws Exception {
        write(out.resolve("x.txt"), "old");

        assertThatThrownBy(() -> NOTES.write(CONTEXT.parallelize(List.of(new Note("x.txt", "new"))), out.toString()))
                .hasMessageContaining("already exists");
        assertThat(out.resolve("x.txt")).hasContent("old");
    }

    @Test
    void aStreamedFileCrossesAShuffleAndADataFrameByReference() throws Exception {
        write(in.resolve("big.txt"), "x".repeat(100_000));
        SparkFormat<Streamed> format = SparkFormat.of(Streamed.class);

        format.write(format.toDataFrame(SPARK, format.read(SPARK, in.toString()).repartition(2)), out.toString());

        assertThat(out.resolve("big.txt")).hasSameBinaryContentAs(in.resolve("big.txt"));
    }

    @Test
    void anImageCrossesAShuffleAndADataFrame() throws Exception {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(1, 1, 0x123456);
        Files.createDirectories(in);
        Files.write(
                in.resolve("a.png"), EncodedImage.encode(image, ImageFormat.PNG).bytes());
        SparkFormat<Picture> format = SparkFormat.of(Picture.class);

        format.write(
                format.toDataFrame(SPARK, format.read(SPARK, in.toString()).repartition(2))
                        .selectExpr("replace(path, '.png', '.bmp') AS path", "image"),
                out.toString());

        assertThat(ImageIO.read(out.resolve("a.bmp").toFile()).getRGB(1, 1)).isEqualTo(0xFF123456);
    }

    @Test
    void aRecordWithNoLayoutIsRefusedByName() {
        record Plain(int id) {}

        assertThatThrownBy(() -> SparkFormat.of(Plain.class).read(SPARK, "anywhere"))
                .hasMessageContaining("Give Plain a layout annotation");
    }
}
