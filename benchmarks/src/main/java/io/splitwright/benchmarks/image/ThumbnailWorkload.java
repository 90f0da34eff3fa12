package io.splitwright.benchmarks.image;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ImageWriterSpi;
import net.coobird.thumbnailator.Thumbnails;

/** Reads 12-megapixel JPEGs and writes a 256-pixel JPEG of each, on one thread. */
@AutoService(Workload.class)
public final class ThumbnailWorkload implements Workload {
    private static final int BOX = 256;
    /** Drawing a photograph takes longer than shrinking it, so the files repeat these few. Nothing is cached. */
    private static final int DISTINCT = 6;
    /** The mean difference of a sample, out of 255, that two filters and a JPEG encoder may leave. */
    private static final double TOLERANCE = 2.5;

    @Override
    public String name() {
        return "thumbnails";
    }

    @Override
    public void prepare(Data data) throws IOException {
        usePlainImageIo();
        Random random = data.random();
        List<Path> files = files(data);
        for (int i = 0; i < files.size(); i++) {
            if (i < DISTINCT) {
                Photographs.write(files.get(i), 4000, 3000, random);
            } else {
                Files.copy(files.get(i % DISTINCT), files.get(i));
            }
        }
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        usePlainImageIo();
        List<Path> files = files(data);
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        Comparison<Path> comparison = new Comparison<>(
                        "256-pixel thumbnails of " + files.size() + " 12-megapixel JPEGs, one thread",
                        () -> each(files, data, ThumbnailWorkload::ours))
                .peer("ImageIO.read and Thumbnailator", () -> each(files, data, ThumbnailWorkload::thumbnailator))
                .goal("2.5x ImageIO")
                .bytes(bytes)
                .rounds(1, 4)
                .agreeing((ours, other) -> lookAlike(files, ours, other));
        if (isInstalled("vipsthumbnail")) {
            comparison.peer("libvips (one process for all files)", () -> vips(files, data));
        }
        return List.of(comparison);
    }

    private interface Shrink {
        void write(Path from, Path to) throws IOException;
    }

    private static void ours(Path from, Path to) throws IOException {
        BufferedImage small = EncodedImage.of(Files.readAllBytes(from)).decodeToFit(BOX, BOX);
        Files.write(to, EncodedImage.encode(small, ImageFormat.JPEG).bytes());
    }

    private static void thumbnailator(Path from, Path to) throws IOException {
        Thumbnails.of(ImageIO.read(from.toFile()))
                .size(BOX, BOX)
                .outputQuality(0.9)
                .toFile(to.toFile());
    }

    private static Path vips(List<Path> files, Data data) throws IOException, InterruptedException {
        Path out = Files.createDirectory(data.freshPath());
        List<String> command = new ArrayList<>(
                List.of("vipsthumbnail", "--vips-concurrency=1", "--size=" + BOX, "-o", out + "/%s.jpg[Q=90]"));
        files.forEach(file -> command.add(file.toString()));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("vipsthumbnail failed");
        }
        return out;
    }

    private static Path each(List<Path> files, Data data, Shrink shrink) throws IOException {
        Path out = Files.createDirectory(data.freshPath());
        for (Path file : files) {
            shrink.write(file, out.resolve(file.getFileName()));
        }
        return out;
    }

    /** The pictures must agree, and ours must show nothing of the stripes. The peers may alias. */
    private static boolean lookAlike(List<Path> files, Path ours, Path other) throws IOException {
        for (Path file : files) {
            BufferedImage a = ImageIO.read(ours.resolve(file.getFileName()).toFile());
            BufferedImage b = ImageIO.read(other.resolve(file.getFileName()).toFile());
            if (a.getWidth() != b.getWidth()
                    || a.getHeight() != b.getHeight()
                    || distance(a, b) > TOLERANCE
                    || moire(a) > TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    private static double distance(BufferedImage a, BufferedImage b) {
        int[] first = a.getRaster().getPixels(0, 0, BOX, a.getHeight(), (int[]) null);
        int[] second = b.getRaster().getPixels(0, 0, BOX, b.getHeight(), (int[]) null);
        return IntStream.range(0, first.length)
                .map(i -> Math.abs(first[i] - second[i]))
                .average()
                .orElseThrow();
    }

    /** How far the pixels of a striped row are from the mean of their neighbors. */
    private static double moire(BufferedImage image) {
        int[] row = image.getRaster().getSamples(0, image.getHeight() / 16, BOX, 1, 1, (int[]) null);
        return IntStream.range(1, BOX - 1)
                .mapToDouble(x -> Math.abs(row[x] - (row[x - 1] + row[x + 1]) / 2.0))
                .average()
                .orElseThrow();
    }

    private static List<Path> files(Data data) {
        return IntStream.range(0, data.count(24, 1))
                .mapToObj(i -> data.dir().resolve("photo" + i + ".jpg"))
                .toList();
    }

    /** Spares the peer a cache file, and the wrappers of TwelveMonkeys, which is on the class path for our sake. */
    private static void usePlainImageIo() {
        ImageIO.setUseCache(false);
        IIORegistry registry = IIORegistry.getDefaultInstance();
        List<Object> providers = new ArrayList<>();
        registry.getServiceProviders(ImageReaderSpi.class, false).forEachRemaining(providers::add);
        registry.getServiceProviders(ImageWriterSpi.class, false).forEachRemaining(providers::add);
        providers.stream()
                .filter(provider -> provider.getClass().getName().startsWith("com.twelvemonkeys."))
                .forEach(registry::deregisterServiceProvider);
    }

    private static boolean isInstalled(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(dir -> Files.isExecutable(Path.of(dir, program)));
    }
}
