package io.splitwright.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.BadRecordException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Compares JVMs that have libjpeg-turbo with those that lack it in one way or another. */
@Tag("libjpeg-turbo")
@EnabledOnOs(
        value = OS.LINUX,
        architectures = {"amd64", "aarch64"})
class TurboJpegTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final Random random = new Random(15);

    @TempDir
    Path dir;

    @Test
    void takesEveryUsualProgressiveFileAndNoOther() throws IOException {
        BufferedImage scene = Jpegs.scene(61, 47, random);
        for (Jpegs.Kind kind : Jpegs.kinds()) {
            byte[] file = kind.write(scene);
            List<Integer> rows = new ArrayList<>();
            boolean taken = TurboJpeg.readRows(file, new JpegSegments(file), (y, samples, offset) -> rows.add(y));
            assertThat(taken).as("%s", kind).isEqualTo(kind.progressive() && kind.across() >= kind.down());
            assertThat(rows)
                    .isEqualTo(IntStream.range(0, taken ? 47 : 0).boxed().toList());
        }
    }

    @Test
    void givesTheSamePixelsAndErrorsAndPrintsNothing() throws Exception {
        List<byte[]> files = new ArrayList<>();
        List<byte[]> damaged = new ArrayList<>();
        for (Jpegs.Kind kind :
                Jpegs.kinds().stream().filter(Jpegs.Kind::progressive).toList()) {
            byte[] file = kind.write(Jpegs.scene(1 + random.nextInt(90), 1 + random.nextInt(90), random));
            files.add(file);
            files.add(Samples.withSegment(file, 0xe1, "Exif\0\0", Samples.exif(1 + random.nextInt(8))));
            files.add(Samples.insert(file, file.length - 2, new byte[30]));
            for (int round = 0; round < 15; round++) {
                damaged.add(Jpegs.damaged(file, random));
            }
        }
        byte[] color = Samples.progressiveJpeg(Jpegs.scene(90, 70, random));
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        files.add(Samples.withSegment(color, 0xe2, "ICC_PROFILE\0\1\1", linear));
        files.add(Samples.withSegment(color, 0xe2, "ICC_PROFILE\0\2\3", linear));
        files.add(Samples.withSegment(color, 0xee, "Adobe", new byte[] {0, 100, 0, 0, 0, 0, 0}));
        files.add(Samples.withSegment(color, 0xfe, "a comment", new byte[0]));
        files.add(Samples.withSegment(color, 0xfe, "", new byte[0]));
        byte[] twelveBits = color.clone();
        twelveBits[new String(color, ISO_8859_1).indexOf("\u00ff\u00c2") + 4] = 12;
        files.add(twelveBits);
        int sound = files.size();
        files.addAll(damaged);
        store(files);

        List<String> with = run(CLASS_PATH, Outcomes.class);
        List<String> without = run(classPathWithout("bytedeco"), Outcomes.class);
        assertThat(with).hasSize(files.size() + 1).startsWith("true");
        assertThat(without).startsWith("false").anyMatch(line -> line.contains("premature end"));
        for (int i = 0; i < files.size(); i++) {
            // Damage that no decoder notices can overflow a block, and each has its own way to do that.
            UnaryOperator<String> compared = i < sound ? line -> line : line -> line.replaceAll("pixels .*", "");
            assertThat(compared.apply(with.get(i + 1))).as("file %d", i).isEqualTo(compared.apply(without.get(i + 1)));
        }
    }

    @Test
    void doesWithoutWhereItCannotBeLoaded() throws Exception {
        byte[] file = Samples.progressiveJpeg(Jpegs.scene(90, 70, random));
        store(List.of(file));
        assertThat(run(classPathWithout("-linux-"), Outcomes.class)).containsExactly("false", Outcomes.of(file));
        Path noFolder = Files.createFile(dir.resolve("file"));
        assertThat(run(CLASS_PATH, Outcomes.class, "-Duser.home=" + noFolder, "-Djava.io.tmpdir=" + noFolder))
                .containsExactly("false", Outcomes.of(file));
    }

    /** A JVM lets only one class loader have a native library, and Spark makes one for each session. */
    @Test
    void worksInSeveralClassLoadersOfOneJvm() throws Exception {
        byte[] file = Samples.progressiveJpeg(Jpegs.scene(90, 70, random));
        store(List.of(file));
        List<String> lines = run(CLASS_PATH, TwoLoaders.class);
        assertThat(lines).hasSize(4).startsWith("true");
        assertThat(List.of(lines.get(1), lines.get(3))).containsOnly(Outcomes.of(file));
    }

    @Test
    void freesEachImageAndLeavesToImageIoWhatWouldTakeTooMuchBesideTheHeap() throws Exception {
        store(List.of(
                Samples.progressiveJpeg(new BufferedImage(1000, 1000, BufferedImage.TYPE_3BYTE_BGR)),
                Samples.progressiveJpeg(new BufferedImage(2000, 1100, BufferedImage.TYPE_3BYTE_BGR))));
        List<String> lines = run(CLASS_PATH, Repeats.class, "-Xms64m", "-XX:+AlwaysPreTouch");
        assertThat(Long.parseLong(lines.get(0)))
                .as("KiB more after 40 images of 4 MB")
                .isLessThan(40_000);
        assertThat(lines.get(1)).isEqualTo("false");
    }

    private void store(List<byte[]> files) throws IOException {
        Path folder = Files.createDirectory(dir.resolve("images"));
        for (int i = 0; i < files.size(); i++) {
            Files.write(folder.resolve(Integer.toString(i)), files.get(i));
        }
    }

    private static String classPathWithout(String part) {
        return Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(entry -> !entry.contains(part))
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Gives what the child prints, and holds it to an empty standard error. */
    private List<String> run(String classPath, Class<?> main, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Duser.home=" + dir));
        command.addAll(List.of(options));
        command.addAll(
                List.of("-cp", classPath, main.getName(), dir.resolve("images").toString()));
        Path out = dir.resolve("out");
        Path errors = dir.resolve("errors");
        int status = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile())
                .start()
                .waitFor();
        assertThat(Files.readAllLines(errors)).allMatch(line -> line.startsWith("WARNING: java.io.tmpdir"));
        assertThat(status).isZero();
        return Files.readAllLines(out);
    }

    /** Prints whether the library is there, and what becomes of each file. */
    static final class Outcomes {
        private Outcomes() {}

        public static void main(String[] folder) throws IOException {
            System.out.println(TurboJpeg.isAvailable());
            for (int i = 0; Files.exists(Path.of(folder[0], Integer.toString(i))); i++) {
                System.out.println(of(Files.readAllBytes(Path.of(folder[0], Integer.toString(i)))));
            }
        }

        static String of(byte[] file) {
            try {
                ImageOptions small = new ImageOptions(1_000_000, 0.9);
                EncodedImage image = EncodedImage.of(file, small);
                return "pixels " + hash(image.decode()) + " " + hash(image.decodeToFit(30, 30)) + " "
                        + image.convertPage(0, ImageFormat.BMP, small).hashCode();
            } catch (BadRecordException e) {
                return e.getMessage();
            }
        }

        private static int hash(BufferedImage image) {
            return Arrays.hashCode(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
        }
    }

    static final class TwoLoaders {
        private TwoLoaders() {}

        public static void main(String[] folder) throws Exception {
            List<URL> jars = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                jars.add(Path.of(entry).toUri().toURL());
            }
            for (int i = 0; i < 2; i++) {
                ClassLoader loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
                Method main = loader.loadClass(Outcomes.class.getName()).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) folder);
            }
        }
    }

    /** Prints by how much the process grows while it decodes the first file, and whether the second is taken. */
    static final class Repeats {
        private Repeats() {}

        public static void main(String[] folder) throws IOException {
            byte[] file = Files.readAllBytes(Path.of(folder[0], "0"));
            long before = 0;
            for (int round = -5; round < 40; round++) {
                before = round == 0 ? residentKibibytes() : before;
                if (!read(file)) {
                    throw new IllegalStateException("Not taken in round " + round);
                }
            }
            System.out.println(residentKibibytes() - before);
            System.out.println(read(Files.readAllBytes(Path.of(folder[0], "1"))));
        }

        private static boolean read(byte[] file) throws IOException {
            return TurboJpeg.readRows(file, new JpegSegments(file), (y, samples, offset) -> {});
        }

        private static long residentKibibytes() throws IOException {
            return Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        }
    }
}
