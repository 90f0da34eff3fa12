package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.cutEvery;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static io.splitwright.sparktests.LocalSpark.reader;
import static io.splitwright.sparktests.LocalSpark.shown;
import static io.splitwright.sparktests.LocalSpark.write;
import static io.splitwright.sparktests.LocalSpark.writer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileSize;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.When;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceContentTest {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    @WholeFileInput(include = "*.jpg")
    record Shot(
            @FilePath String path,
            @FileSize long size,
            @Content byte[] bytes) {}

    record Point(int x, List<String> labels) {}

    /** Reads only, as many users' codecs do. */
    static final class PointCodec implements ContentCodec<Point> {
        @Override
        public Point decode(byte[] bytes) {
            List<String> parts = List.of(new String(bytes, UTF_8).split(" ", -1));
            return new Point(Integer.parseInt(parts.get(0)), parts.subList(1, parts.size()));
        }

        @Override
        public byte[] encode(Point value) {
            throw new UnsupportedOperationException("encode");
        }
    }

    static final class BuilderCodec implements ContentCodec<StringBuilder> {
        @Override
        public StringBuilder decode(byte[] bytes) {
            StringBuilder text = new StringBuilder(new String(bytes, UTF_8));
            Arrays.fill(bytes, (byte) 0);
            return text;
        }

        @Override
        public byte[] encode(StringBuilder value) {
            throw new UnsupportedOperationException("encode");
        }
    }

    @FramedInput(terminator = "\n")
    record Plotted(
            @Offset long at,
            @Content(codec = PointCodec.class) Point point) {}

    @FramedInput(terminator = "\n")
    record Opaque(@Content(codec = BuilderCodec.class) StringBuilder text) {}

    @WholeFileInput
    record Memo(
            @FilePath String path,
            @Content(codec = PointCodec.class) Point point) {}

    @FixedWidthInput
    sealed interface Ledger {
        @When("H")
        record Head(@Gap(1) @Width(2) int id) implements Ledger {}

        @When("L")
        record Item(@Parent Head head, @Gap(1) @Width(3) int cents) implements Ledger {}
    }

    @TempDir
    Path folder;

    @Test
    void noWholeFileIsLostForItsNameOrForBeingEmpty() throws Exception {
        write(folder.resolve("_DSC0001.JPG"), "abc");
        write(folder.resolve("trip/empty.jpg"), "");
        write(folder.resolve("year=2024/_DSC0002.jpg"), "d");
        write(folder.resolve("notes.txt"), "no picture");

        assertThat(shown(
                        reader(Shot.class).load(folder.toString()).selectExpr("path", "size", "string(bytes)", "year")))
                .containsExactly(
                        "_DSC0001.JPG|3|abc|null", "trip/empty.jpg|0||null", "year=2024/_DSC0002.jpg|1|d|2024");
    }

    @WholeFileInput
    record Large(
            @FilePath String path,
            @FileSize long size,
            @Content FileContent bytes) {}

    @Test
    void aReferenceToAFileIsCopiedButNeverTakenForItsBytes() throws Exception {
        Dataset<Row> large = reader(Large.class)
                .load(write(folder.resolve("in/a.jpg"), "abc").toString());

        assertThatThrownBy(() ->
                        writer(large, Shot.class).save(folder.resolve("out").toString()))
                .hasMessageContaining("Column bytes is struct<reference:binary>");
        writer(large, Large.class).save(folder.resolve("out").toString());
        assertThat(folder.resolve("out/a.jpg")).hasContent("abc");
    }

    @Test
    void aFolderWithOnlyOtherFilesIsRefused() throws Exception {
        write(folder.resolve("notes.txt"), "no picture");

        assertThatThrownBy(() -> reader(Shot.class).load(folder.toString()))
                .hasMessageContaining("no include pattern matches");
    }

    @Test
    void contentThatIsNotAskedForIsNotDecoded() throws Exception {
        write(folder.resolve("a"), "no point");
        Dataset<Row> memos = reader(Memo.class).load(folder.toString());

        assertThat(shown(memos.select("path"))).containsExactly("a");
        assertThatThrownBy(memos::collectAsList).hasMessageContaining("Bad record in");
    }

    @Test
    void contentIsAStructOrElseItsOwnBytesAndIsNeverEncoded() throws Exception {
        String file = write(folder.resolve("a"), "1 a b\n22\n").toString();

        assertThat(shown(reader(Plotted.class).load(file).selectExpr("at", "point.x", "size(point.labels)")))
                .containsExactly("0|1|2", "6|22|0");
        assertThat(shown(reader(Opaque.class).load(file).selectExpr("string(text)")))
                .containsExactly("1 a b", "22");
    }

    @Test
    void eachRecordTypeIsAStructAtAnyCut() throws Exception {
        String file =
                write(folder.resolve("a.txt"), "H 1\nL 10\nL 20\nH 2\nL  5\n").toString();

        assertThat(cutEvery(
                        4,
                        () -> shown(reader(Ledger.class)
                                .load(file)
                                .where("item is not null")
                                .selectExpr("item.head.id", "item.cents"))))
                .containsExactly("1|10", "1|20", "2|5");
    }

    @Test
    void wholeFilesAreSavedAtTheirOwnPathsInEveryMode() throws Exception {
        String out = folder.resolve("out").toString();
        Function<String, Dataset<Row>> shot =
                path -> SPARK.sql("SELECT :path AS path, 0L AS size, binary('x') AS bytes", Map.of("path", path));

        writer(shot.apply("a/_DSC1.jpg"), Shot.class).save(out);
        assertThatThrownBy(() -> writer(shot.apply("b.jpg"), Shot.class).save(out))
                .hasMessageContaining("already exists");
        writer(shot.apply("b.jpg"), Shot.class).mode("ignore").save(out);
        writer(shot.apply("a/c.jpg"), Shot.class).mode("append").save(out);
        assertThatThrownBy(() ->
                        writer(shot.apply("a/c.jpg"), Shot.class).mode("append").save(out))
                .hasStackTraceContaining("already holds \"a/c.jpg\"");
        assertThat(filesBelow(Path.of(out))).containsExactly("a/_DSC1.jpg", "a/c.jpg");

        writer(shot.apply("d.jpg"), Shot.class).mode("overwrite").save(out);
        assertThat(filesBelow(Path.of(out))).containsExactly("d.jpg");
    }
}
