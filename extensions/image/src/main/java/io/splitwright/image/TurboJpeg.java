package io.splitwright.image;

import java.nio.IntBuffer;
import java.util.concurrent.Semaphore;
import org.bytedeco.leptonica.PIX;
import org.bytedeco.leptonica.global.leptonica;

/**
 * Decodes progressive JPEGs with libjpeg-turbo, if Leptonica, which holds it, is on the class path with a binary for
 * this platform. The pixels are those of ImageIO, which takes several times as long: it draws them after every scan.
 *
 * <p>Leptonica lets libjpeg print its warnings, and frees nothing after an error. So it is given only a file that
 * {@link JpegCoefficients} has read to its end and found flawless.
 */
final class TurboJpeg {
    private static final int KIBIBYTE = 1024;

    /** Leptonica's images lie outside the heap, where a YARN container has about a quarter of the heap to spare. */
    private static final Semaphore KIBIBYTES_LEFT =
            new Semaphore((int) Math.min(Runtime.getRuntime().maxMemory() / 8, Integer.MAX_VALUE) / KIBIBYTE);

    private TurboJpeg() {}

    /** The first call loads the library. */
    static boolean isAvailable() {
        return Loaded.WELL;
    }

    /** Passes on every row of a gray or color file that is within the pixel limit, or else none and gives false. */
    static boolean readRows(byte[] bytes, JpegSegments segments, RowSink sink) {
        Size size = segments.size();
        int kibibytes = (int) (size.pixels() * (segments.components() == Pixels.GRAY ? 1 : Integer.BYTES) / KIBIBYTE);
        if (!segments.isProgressive() || !isAvailable() || !KIBIBYTES_LEFT.tryAcquire(kibibytes)) {
            return false;
        }
        try {
            return isSuitable(bytes, size) && Leptonica.readRows(bytes, size, segments.components(), sink);
        } finally {
            KIBIBYTES_LEFT.release(kibibytes);
        }
    }

    /** Colors of half the height but the full width are smoothed by libjpeg-turbo, and not by every JDK. */
    private static boolean isSuitable(byte[] bytes, Size size) {
        return JpegCoefficients.of(bytes, size, Frequencies.TWO)
                .filter(JpegCoefficients::isFlawless)
                .filter(file -> file.planes().stream()
                        .noneMatch(plane -> plane.width == size.width() && 2 * plane.height == size.height()))
                .isPresent();
    }

    private static final class Loaded {
        static final boolean WELL = load();

        /** It fails without the jars, without a binary that this system runs, or with no folder to unpack that to. */
        private static boolean load() {
            try {
                Leptonica.probe();
                return true;
            } catch (LinkageError | RuntimeException absent) {
                return false;
            }
        }
    }

    /** The only class that names the optional library. */
    private static final class Leptonica {
        static void probe() {
            leptonica.pixDestroy(leptonica.pixCreate(1, 1, Byte.SIZE));
        }

        static boolean readRows(byte[] bytes, Size size, int bands, RowSink sink) {
            PIX image = leptonica.pixReadMemJpeg(bytes, bytes.length, 0, 1, (int[]) null, 0);
            if (image == null) {
                return false;
            }
            try {
                int[] words = new int[leptonica.pixGetWpl(image)];
                IntBuffer all = leptonica
                        .pixGetData(image)
                        .capacity((long) words.length * size.height())
                        .asBuffer();
                byte[] row = new byte[size.width() * bands];
                for (int y = 0; y < size.height(); y++) {
                    all.get(words);
                    if (bands == Pixels.GRAY) {
                        unpackGray(words, row);
                    } else {
                        unpackColor(words, row);
                    }
                    sink.accept(y, row, 0);
                }
                return true;
            } finally {
                leptonica.pixDestroy(image);
            }
        }

        /** A word holds four pixels, the first in its top byte. */
        private static void unpackGray(int[] words, byte[] row) {
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) (words[x / Integer.BYTES] >> (24 - x % Integer.BYTES * Byte.SIZE));
            }
        }

        /** A word holds red, green and blue, from its top byte down. */
        private static void unpackColor(int[] words, byte[] row) {
            for (int x = 0; x < words.length; x++) {
                row[Pixels.BGR * x] = (byte) (words[x] >> 8);
                row[Pixels.BGR * x + 1] = (byte) (words[x] >> 16);
                row[Pixels.BGR * x + 2] = (byte) (words[x] >> 24);
            }
        }
    }
}
