package io.splitwright.example.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    /** Only a job with no reduce step runs without reducers. */
    private static final String NO_SHUFFLE = "-Dmapreduce.job.reduces=0";

    private String out = "";
    private String err = "";
    private Path input;
    private Path output;

    @BeforeEach
    void makeFolders(@TempDir Path dir) throws IOException {
        input = Files.createDirectory(dir.resolve("in"));
        output = dir.resolve("out");
    }

    /** Each picture has a width of its own, which shows where it went. */
    @ParameterizedTest
    @ValueSource(strings = {NO_SHUFFLE, "--shuffle"})
    void everyPictureGetsANameOfItsOwn(String form) throws IOException {
        put("a/b.png", image("png", 1));
        put("b.png", image("png", 2));
        put("b.jpg", image("jpeg", 3));
        put("b.png.bmp", image("bmp", 4));
        put("scan.tif", image("tiff", 5, 6));
        put("form.tif", image("tiff", 7, 8));
        put("form.page-2.png", image("png", 9));
        put("_DSC 10:30 [1].v2.JPG", image("png", 10));
        put("moving.gif", image("gif", 11, 11));
        put("notes.txt", new byte[1]);

        assertThat(convert(form)).as(err).isZero();

        assertThat(widths())
                .containsOnly(
                        Map.entry("a/b.bmp", 1),
                        Map.entry("b.png.bmp", 2),
                        Map.entry("b.jpg.bmp", 3),
                        Map.entry("b.png.bmp.bmp", 4),
                        Map.entry("scan.bmp", 5),
                        Map.entry("scan.page-2.bmp", 6),
                        Map.entry("form.tif.bmp", 7),
                        Map.entry("form.tif.page-2.bmp", 8),
                        Map.entry("form.page-2.png.bmp", 9),
                        Map.entry("_DSC 10:30 [1].v2.bmp", 10),
                        Map.entry("moving.bmp", 11));
        assertThat(out)
                .contains(
                        "Converted 9 of 9 images",
                        "5 images kept",
                        "2 further TIFF pages",
                        "1 animation gave only the first frame",
                        "1 file passed over");
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_SHUFFLE, "--shuffle"})
    void badImagesAreListedAndDoNotStopTheRest(String form) throws IOException {
        byte[] jpeg = image("jpeg", 400);
        byte[] endsEarly = Arrays.copyOf(jpeg, jpeg.length - 20);
        put("cut.jpg", endsEarly);
        System.arraycopy(jpeg, jpeg.length - 2, endsEarly, endsEarly.length - 2, 2);
        put("sub/undecodable.jpg", endsEarly);
        put("sub/undecodable.png", image("png", 1));
        put("good.jpg", jpeg);
        for (int i = 0; i < 300; i++) {
            put("text" + i + ".jpg", new byte[] {'h', 'i'});
        }

        assertThat(convert(form, "-D", "mapreduce.input.fileinputformat.split.minsize=1000000000"))
                .isEqualTo(1);

        assertThat(widths()).containsOnlyKeys("good.bmp", "sub/undecodable.png.bmp");
        assertThat(out)
                .contains(
                        "Converted 2 of 304 images",
                        "  cut.jpg: the JPEG is cut off",
                        "  sub/undecodable.jpg: the JPEG is damaged",
                        "  text299.jpg: it is not a");
    }

    @Test
    void imagesInFormatsThatAreNotReadAreListed() throws IOException {
        byte[] heic = "\0\0\0\030ftypheic\0\0\0\0mif1heic".getBytes(StandardCharsets.ISO_8859_1);
        put("a.HEIC", heic);
        put("b.avif", heic);
        put("c.cr2", image("tiff", 3, 4));
        put("d.nef", image("tiff", 5));
        put("really-a-jpeg.heic", image("jpeg", 6));
        put("really-a-jpeg.jpg", image("jpeg", 7));
        put("README.md", new byte[1]);

        assertThat(convert()).isEqualTo(1);

        assertThat(widths()).containsOnly(Map.entry("really-a-jpeg.heic.bmp", 6), Map.entry("really-a-jpeg.bmp", 7));
        assertThat(out)
                .contains(
                        "Converted 2 of 6 images",
                        "1 file passed over",
                        "  a.HEIC: it is not a JPEG",
                        "  b.avif: it is not a JPEG",
                        "  c.cr2: it is a camera's raw file",
                        "  d.nef: it is a camera's raw file");
    }

    @Test
    void aDeepImageThatWouldBeBlankIsListedWithAdviceThatWorks() throws IOException {
        BufferedImage dark = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
        dark.getRaster().setSample(1, 0, 0, 30);
        ImageIO.write(dark, "tiff", input.resolve("dark.tif").toFile());
        put("other.png", image("png", 1));

        assertThat(convert()).isEqualTo(1);
        assertThat(out).contains("dark.tif: its 16-bit samples run from 0 to 30", "PNG", "--stretch");

        output = output.resolveSibling("png");
        assertThat(convert("--format", "png")).isZero();
        assertThat(ImageIO.read(output.resolve("dark.png").toFile()).getRaster().getSample(1, 0, 0))
                .isEqualTo(30);

        output = output.resolveSibling("stretched");
        assertThat(convert("--stretch")).isZero();
        assertThat(ImageIO.read(output.resolve("dark.bmp").toFile()).getRGB(1, 0))
                .isEqualTo(0xffffffff);
    }

    @Test
    void optionsShapeTheResult() throws IOException {
        put("a.bmp", image("bmp", 40));

        assertThat(run(
                        "-Dmapreduce.job.reduces=1",
                        "--format",
                        "png",
                        input.toString(),
                        output.toString(),
                        "--fit",
                        "20",
                        "--grayscale"))
                .isZero();

        BufferedImage result = ImageIO.read(output.resolve("a.png").toFile());
        assertThat(List.of(result.getWidth(), result.getHeight())).containsExactly(20, 4);
        assertThat(result.getRaster().getPixel(0, 0, (int[]) null)).containsExactly(76);
    }

    @Test
    void croppingGivesEveryImageOneSize() throws IOException {
        put("wide.jpg", image("jpeg", 400));
        put("scan.tif", image("tiff", 1, 9));

        assertThat(convert("--crop", "12x5")).isZero();
        assertThat(widths())
                .hasSize(3)
                .allSatisfy((name, width) -> assertThat(width).isEqualTo(12));
        assertThat(ImageIO.read(output.resolve("scan.bmp").toFile()).getHeight())
                .isEqualTo(5);
        assertThat(output.resolve("manifest")).doesNotExist();

        output = output.resolveSibling("square");
        assertThat(convert("--crop=7")).isZero();
        assertThat(ImageIO.read(output.resolve("wide.bmp").toFile()).getHeight())
                .isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_SHUFFLE, "--shuffle"})
    void theManifestHasARowForEachResultAndNoFormula(String form) throws IOException {
        byte[] photo = takenAt("2024:05:06 07:08:09", image("jpeg", 40));
        byte[] scan = image("tiff", 5, 6);
        put("=1+1,x.jpg", photo);
        put("scan.tif", scan);
        put("half.tif", withABlankSecondPage());

        assertThat(convert(form, "--manifest", "--fit", "20")).isEqualTo(1);

        assertThat(out).contains("Converted 2 of 3 images", "  half.tif: page 2: ", "1 further TIFF page written");
        assertThat(widths()).containsOnlyKeys("=1+1,x.bmp", "scan.bmp", "scan.page-2.bmp");
        Optional<LocalDateTime> taken = Optional.of(LocalDateTime.parse("2024-05-06T07:08:09"));
        assertThat(manifest())
                .containsExactlyInAnyOrder(
                        new Row("=1+1,x.jpg", "=1+1,x.bmp", 40, 8, photo.length, 20, 4, 294, taken),
                        new Row("scan.tif", "scan.bmp", 5, 8, scan.length, 5, 8, 182, Optional.empty()),
                        new Row("scan.tif", "scan.page-2.bmp", 6, 8, scan.length, 6, 8, 214, Optional.empty()));
        StringBuilder text = new StringBuilder();
        for (File part : FileUtil.listFiles(output.resolve("manifest").toFile())) {
            text.append(Files.readString(part.toPath()));
        }
        assertThat(text).contains("'=1+1,x.jpg", "'=1+1,x.bmp");
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_SHUFFLE, "--shuffle"})
    void resumingConvertsOnlyWhatIsNew(String form) throws IOException {
        put("a.png", image("png", 1));
        put("scan.tif", image("tiff", 2, 3));
        put("mended.png", new byte[1]);
        assertThat(convert(form, "--resume", "--manifest")).isEqualTo(1);
        Path done = input.resolve("a.png");
        FileTime time = Files.getLastModifiedTime(done);
        put("a.png", new byte[(int) Files.size(done)]); // It would be rejected, were it read.
        Files.setLastModifiedTime(done, time);
        put("mended.png", image("png", 4));
        put("new/b.png", image("png", 5));

        assertThat(convert(form, "--resume", "--manifest")).as(out + err).isZero();
        assertThat(out).contains("Converted 2 of 2 images", "2 files done before");
        assertThat(convert(form, "--resume", "--manifest")).isZero();
        assertThat(out).contains("Converted 0 of 0 images", "4 files done before");

        assertThat(widths().values()).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
        assertThat(manifest().stream().map(Row::result)).containsExactlyInAnyOrderElementsOf(widths().keySet());
    }

    @Test
    void aNamesakeThatComesLaterIsNotTakenForDone() throws IOException {
        put("b.png", image("png", 1));
        assertThat(convert()).isZero();
        put("b.jpg", image("jpeg", 2));

        assertThat(convert("--resume")).isZero();

        assertThat(widths()).isEqualTo(Map.of("b.bmp", 1, "b.jpg.bmp", 2));
    }

    @Test
    void theResultOfASourceThatIsGoneIsNotTakenForAnothers() throws IOException {
        put("a.png", image("png", 1));
        assertThat(convert()).isZero();
        Files.delete(input.resolve("a.png"));
        put("a.jpg", image("jpeg", 2));
        put("c.png", image("png", 3));
        Files.setLastModifiedTime(input.resolve("a.jpg"), FileTime.fromMillis(1000));
        Files.write(output.resolve("c.bmp"), image("bmp", 4));

        assertThat(convert("--resume")).isEqualTo(1);

        assertThat(out).contains("Converted 1 of 2 images", "  c.png: the name of its result is taken");
        assertThat(widths()).isEqualTo(Map.of("a.bmp", 1, "a.jpg.bmp", 2, "c.bmp", 4));
    }

    @Test
    void aChangedImageIsListedUntilItsResultIsDeletedAndThenHasOneRow() throws IOException {
        put("=a.png", image("png", 1));
        put("=b.png", image("png", 2));
        assertThat(convert("--manifest")).isZero();
        put("=a.png", image("png", 3));
        Files.setLastModifiedTime(input.resolve("=a.png"), FileTime.fromMillis(1000));

        assertThat(convert("--manifest", "--resume")).isEqualTo(1);
        assertThat(out).contains("Converted 0 of 1 image", "  =a.png: it has changed", "delete =a.bmp");

        Files.delete(output.resolve("=a.bmp"));
        assertThat(convert("--manifest", "--resume")).as(err).isZero();
        assertThat(manifest().stream().map(row -> row.result() + row.width()))
                .containsExactlyInAnyOrder("=a.bmp3", "=b.bmp2");
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_SHUFFLE, "--shuffle"})
    void missingPagesAreMadeAgainAndListedOnce(String form) throws IOException {
        put("s, 1.tif", image("tiff", 1, 2, 3));
        assertThat(convert(form, "--manifest")).isZero();
        for (String page : List.of(".page-3", "")) {
            Files.delete(output.resolve("s, 1" + page + ".bmp"));
            put("new" + page.length() + ".png", image("png", 4));
            assertThat(convert(form, "--manifest", "--resume")).as(out + err).isZero();
            assertThat(out).contains("Converted 2 of 2 images");
        }

        assertThat(widths().values()).containsExactlyInAnyOrder(1, 2, 3, 4, 4);
        assertThat(manifest().stream().map(Row::result)).containsExactlyInAnyOrderElementsOf(widths().keySet());
    }

    @Test
    void resumingWithOtherOptionsIsRefused() throws IOException {
        put("a.png", image("png", 1));
        assertThat(convert("--crop", "32")).isZero();

        assertRefused(convert("--resume", "--crop", "64"), "made with \"--format bmp --crop 32x32\"");
        assertRefused(convert("--resume", "--crop", "32", "--manifest"), "Give the same options");
        assertThat(convert("--resume", "--crop", "32x32", "--format", "bmp")).isZero();
    }

    @Test
    void anOutputWithoutARecordIsResumedByNames() throws IOException {
        put("a.png", image("png", 1));
        put("s.tif", image("tiff", 2, 3));
        put("later.png", image("png", 4));
        assertThat(convert()).isZero();
        assertThat(FileUtil.fullyDelete(output.resolve("_sources").toFile())).isTrue();
        Files.delete(output.resolve("s.bmp"));
        Files.setLastModifiedTime(output.resolve("later.bmp"), FileTime.fromMillis(1000));

        assertThat(convert("--resume")).isEqualTo(1);

        assertThat(out).contains("Converted 1 of 2 images", "1 file done before", "  later.png: it has changed");
        assertThat(widths().values()).containsExactlyInAnyOrder(1, 2, 3, 4);
    }

    @Test
    void aMistakeGetsOneLineAndChangesNothing() throws IOException {
        assertRefused(convert(), "no input file");
        assertRefused(run(input + "-absent", output.toString()), "does not exist");
        put("a.png", image("png", 1));
        assertRefused(convert("--format", "webp"), "must be bmp, png, jpg or tiff");
        assertRefused(convert("--fit", "0"), "1 pixel or more");
        assertRefused(convert("--crop", "0x5"), "like 224 or 640x480");
        assertRefused(convert("--crop", "9", "--fit", "9"), "not both");
        assertRefused(convert("--shuffle", NO_SHUFFLE), "would leave out the @ReduceStep");
        assertRefused(convert("--sepia"), "--sepia");
        put("manifest/b.png", image("png", 1));
        assertRefused(convert("--manifest"), "Rename it, or leave out --manifest");
        assertRefused(run(input.toString()), "both IN and OUT");
        assertThat(output).doesNotExist();

        Path precious = Files.writeString(Files.createDirectory(output).resolve("a.bmp"), "precious");
        assertRefused(convert(), "already exists");
        assertThat(precious).hasContent("precious");
    }

    @Test
    void withNoArgumentsItConvertsSamplesAsOftenAsAsked() throws IOException {
        for (int round = 0; round < 2; round++) {
            assertThat(run()).isZero();
            output = Path.of(out.strip().replaceFirst("(?s).* s: ", ""));
            assertThat(widths()).hasSize(4).containsEntry("patterns/rings.bmp", 640);
            FileUtil.fullyDelete(output.getParent().toFile());
        }
    }

    @Test
    void aFailedJobSaysWhyAndLeavesNothing() throws IOException {
        put("x.png", image("png", 1));
        put("x.bmp/y.png", image("png", 1));

        assertThat(convert()).isEqualTo(1);

        assertThat(err).hasLineCount(1).contains("The job failed", "x.bmp/y.bmp");
        assertThat(output).doesNotExist();
    }

    @Test
    void hasHelp() {
        assertThat(run("--help")).isZero();
        assertThat(out).contains("--format bmp|png|jpg|tiff", "-conf");
    }

    private void assertRefused(int exitCode, String reason) {
        assertThat(exitCode).isEqualTo(2);
        assertThat(err).hasLineCount(1).contains(reason);
    }

    private int convert(String... options) {
        return run(Stream.concat(Stream.of(input.toString(), output.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    private int run(String... args) {
        PrintStream usualOut = System.out;
        PrintStream usualErr = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ByteArrayOutputStream complained = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(complained, true, StandardCharsets.UTF_8));
        try {
            return new Main().launch(args);
        } finally {
            System.setOut(usualOut);
            System.setErr(usualErr);
            out = printed.toString(StandardCharsets.UTF_8);
            err = complained.toString(StandardCharsets.UTF_8);
        }
    }

    private void put(String name, byte[] bytes) throws IOException {
        Files.createDirectories(input.resolve(name).getParent());
        Files.write(input.resolve(name), bytes);
    }

    private List<Row> manifest() throws IOException {
        try (Stream<Row> rows = RowFiles.read(output.resolve("manifest"))) {
            return rows.toList();
        }
    }

    private static byte[] takenAt(String time, byte[] jpeg) {
        ByteBuffer file = ByteBuffer.allocate(jpeg.length + 56).put(jpeg, 0, 20).putInt(0xffe10036);
        file.put("Exif\0\0MM\0*".getBytes(StandardCharsets.US_ASCII)).putInt(8);
        file.putShort((short) 1).putInt(0x90030002).putInt(20).putInt(26).putInt(0);
        file.put((time + "\0").getBytes(StandardCharsets.US_ASCII));
        return file.put(jpeg, 20, jpeg.length - 20).array();
    }

    private static byte[] withABlankSecondPage() throws IOException {
        BufferedImage dark = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
        dark.getRaster().setSample(1, 0, 0, 30);
        return file("tiff", List.of(red(1), dark));
    }

    private Map<String, Integer> widths() throws IOException {
        Map<String, Integer> widths = new HashMap<>();
        try (Stream<Path> files = Files.walk(output)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".bmp")).toList()) {
                widths.put(
                        output.relativize(file).toString(),
                        ImageIO.read(file.toFile()).getWidth());
            }
        }
        return widths;
    }

    /** A red picture, with a page or a frame for each width. */
    private static byte[] image(String format, int... widths) throws IOException {
        return file(format, Arrays.stream(widths).mapToObj(CommandLineTest::red).toList());
    }

    private static byte[] file(String format, List<BufferedImage> pages) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            if (pages.size() == 1) {
                writer.write(pages.get(0));
            } else {
                writer.prepareWriteSequence(null);
                for (BufferedImage page : pages) {
                    writer.writeToSequence(new IIOImage(page, null, null), null);
                }
                writer.endWriteSequence();
            }
        }
        return bytes.toByteArray();
    }

    private static BufferedImage red(int width) {
        BufferedImage picture = new BufferedImage(width, 8, BufferedImage.TYPE_3BYTE_BGR);
        int[] row = new int[width];
        Arrays.fill(row, 0xff0000);
        picture.setRGB(0, 0, width, 8, row, 0, 0);
        return picture;
    }
}
