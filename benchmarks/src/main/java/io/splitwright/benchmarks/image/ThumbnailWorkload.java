package io.splitwright.benchmarks.image;

import static io.splitwright.benchmarks.image.Likeness.BOX;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ImageWriterSpi;
import net.coobird.thumbnailator.Thumbnails;

/** Reads 12-megapixel JPEGs and writes a 256-pixel JPEG of each, on one thread. */
@AutoService(Workload.class)
public final class ThumbnailWorkload implements Workload {
    @Override
    public String name() {
        return "thumbnails";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Libvips.sayIfMissing();
        usePlainImageIo();
        Photographs.write(data, count(data));
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) {
        usePlainImageIo();
        List<Path> baseline = Photographs.BASELINE.files(data, count(data));
        return List.of(
                comparison(Photographs.BASELINE, data)
                        .peer(
                                "ImageIO.read and Thumbnailator",
                                () -> each(baseline, data, ThumbnailWorkload::thumbnailator)),
                comparison(Photographs.PROGRESSIVE, data));
    }

    private static int count(Data data) {
        return data.count(24, 1);
    }

    private static Comparison<Path> comparison(Photographs kind, Data data) {
        List<Path> files = kind.files(data, count(data));
        Comparison<Path> comparison = new Comparison<>(
                        "256-pixel thumbnails of " + files.size() + " " + kind + ", one thread",
                        () -> each(files, data, ThumbnailWorkload::ours))
                .bytes(files.stream().mapToLong(file -> file.toFile().length()).sum())
                .rounds(1, 4)
                .agreeing((ours, other) -> Likeness.holds(files, ours, other));
        return Libvips.isInstalled()
                ? comparison.peer(
                        "libvips (one process for all files)", () -> Libvips.thumbnails(files, 1, data.freshPath()))
                : comparison;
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

    private static Path each(List<Path> files, Data data, Shrink shrink) throws IOException {
        Path out = Files.createDirectory(data.freshPath());
        for (Path file : files) {
            shrink.write(file, out.resolve(file.getFileName()));
        }
        return out;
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
}
