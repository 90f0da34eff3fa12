package io.splitwright.example.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

class CommandLineTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path input;
    private Path output;

    @BeforeEach
    void makeFolders(@TempDir Path dir) throws IOException {
        input = Files.createDirectory(dir.resolve("in"));
        output = dir.resolve("out");
    }

    /** Each picture has a width of its own, which shows where it went. */
    @Test
    void everyPictureGetsANameOfItsOwn() throws IOException {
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

        assertThat(convert()).as(err.toString()).isZero();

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
        assertThat(out.toString())
                .contains(
                        "Converted 9 of 9 images",
                        "5 images kept",
                        "2 further TIFF pages",
                        "1 animation gave only the first frame",
                        "1 file passed over");
    }

    @Test
    void badImagesAreListedAndDoNotStopTheRest() throws IOException {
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

        assertThat(convert("-D", "mapreduce.input.fileinputformat.split.minsize=1000000000"))
                .isEqualTo(1);

        assertThat(widths()).containsOnlyKeys("good.bmp", "sub/undecodable.png.bmp");
        assertThat(out.toString())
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

        assertThat(widths())
                .containsOnly(Map.entry("really-a-jpeg.heic.bmp", 6), Map.entry("really-a-jpeg.jpg.bmp", 7));
        assertThat(out.toString())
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
        assertThat(out.toString()).contains("dark.tif: its 16-bit samples run from 0 to 30", "PNG", "--stretch");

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
    void aMistakeGetsOneLineAndChangesNothing() throws IOException {
        assertRefused(convert(), "no input file");
        assertRefused(run(input + "-absent", output.toString()), "does not exist");
        put("a.png", image("png", 1));
        assertRefused(convert("--format", "webp"), "must be bmp, png, jpg or tiff");
        assertRefused(convert("--fit", "0"), "1 pixel or more");
        assertRefused(convert("--sepia"), "--sepia");
        assertRefused(run(input.toString()), "both IN and OUT");
        assertThat(output).doesNotExist();

        Path precious = Files.writeString(Files.createDirectory(output).resolve("a.bmp"), "precious");
        assertRefused(convert(), "already exists");
        assertThat(precious).hasContent("precious");
    }

    @Test
    void withNoArgumentsItConvertsSamplesAsOftenAsAsked() throws IOException {
        for (int round = 0; round < 2; round++) {
            out.getBuffer().setLength(0);
            assertThat(run()).isZero();
            output = Path.of(out.toString().strip().replaceFirst("(?s).* s: ", ""));
            assertThat(widths()).hasSize(4).containsEntry("patterns/rings.bmp", 640);
            FileUtil.fullyDelete(output.getParent().toFile());
        }
    }

    @Test
    void aFailedJobSaysWhyAndLeavesNothing() throws IOException {
        put("x.png", image("png", 1));
        put("x.bmp/y.png", image("png", 1));

        assertThat(convert()).isEqualTo(1);

        assertThat(err.toString()).hasLineCount(1).contains("The job failed", "x.bmp/y.bmp");
        assertThat(output).doesNotExist();
    }

    @Test
    void hasHelp() {
        assertThat(run("--help")).isZero();
        assertThat(out.toString()).contains("--format bmp|png|jpg|tiff", "-conf");
    }

    private void assertRefused(int exitCode, String reason) {
        assertThat(exitCode).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(reason);
        err.getBuffer().setLength(0);
    }

    private int convert(String... options) {
        return run(Stream.concat(Stream.of(input.toString(), output.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    private int run(String... args) {
        return new Main(new PrintWriter(out, true), new PrintWriter(err, true)).launch(args);
    }

    private void put(String name, byte[] bytes) throws IOException {
        Files.createDirectories(input.resolve(name).getParent());
        Files.write(input.resolve(name), bytes);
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
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            if (widths.length == 1) {
                writer.write(red(widths[0]));
            } else {
                writer.prepareWriteSequence(null);
                for (int width : widths) {
                    writer.writeToSequence(new IIOImage(red(width), null, null), null);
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
