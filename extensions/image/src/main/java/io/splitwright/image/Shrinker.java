package io.splitwright.image;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Shrinks an image as its rows arrive. Averaging blocks of pixels is cheap but lets some aliasing through, so it stops
 * at three times the wanted size or more, and {@link Lanczos} does the rest.
 */
final class Shrinker implements RowSink {
    private static final int LEFT_TO_FILTER = 3;
    /** So many 8-bit samples can be summed in 16 bits. */
    private static final int LARGEST_BLOCK = 256;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EVEN_BYTES = 0x00ff00ff00ff00ffL;

    private final Size source;
    private final int bands;
    private final int block;
    private final Lanczos filter;
    /** The sums down each column, four to a word: the even samples of eight, and the odd ones. */
    private final long[] evenSums;

    private final long[] oddSums;
    private final int[] columnSums;
    private final float[] averages;

    private Shrinker(Pixels target, Size source, double lean) {
        this.source = source;
        bands = target.bands();
        // Colors must be weighted by their alpha before they are summed, which only the filter does.
        block = bands == Pixels.ABGR ? 1 : Math.min(coarseFactor(source, target.size()), LARGEST_BLOCK);
        filter = new Lanczos(
                target, (double) source.width() / block, (double) source.height() / block, block == 1 ? lean : 0);
        evenSums = new long[source.width() * bands / Long.BYTES];
        oddSums = new long[evenSums.length];
        columnSums = new int[source.width() * bands];
        averages = new float[((source.width() - 1) / block + 1) * bands];
    }

    /** By how much an image may be shrunk in a cheap way before the filter takes over. */
    static int coarseFactor(Size source, Size wanted) {
        return Math.max(
                1, Math.min(source.width() / wanted.width(), source.height() / wanted.height()) / LEFT_TO_FILTER);
    }

    /**
     * A sink that fills {@code target} from the rows of an image that is as large or larger.
     *
     * @param lean the share by which even rows and columns weigh more, and odd ones less
     */
    static RowSink into(Pixels target, Size source, double lean) {
        if (source.equals(target.size())) {
            byte[] data = target.data();
            int length = target.rowLength();
            return (y, samples, offset) -> System.arraycopy(samples, offset, data, y * length, length);
        }
        return new Shrinker(target, source, lean);
    }

    static Pixels shrink(Pixels source, Size wanted) {
        if (source.size().equals(wanted)) {
            return source;
        }
        Pixels target = new Pixels(wanted, source.bands());
        RowSink sink = new Shrinker(target, source.size(), 0);
        for (int y = 0; y < source.size().height(); y++) {
            sink.accept(y, source.data(), y * source.rowLength());
        }
        return target;
    }

    @Override
    public void accept(int y, byte[] samples, int offset) {
        if (block == 1) {
            for (int i = 0; i < averages.length; i++) {
                averages[i] = samples[offset + i] & 0xff;
            }
            filter.accept(y, averages);
            return;
        }
        sumDown(samples, offset);
        int rows = y % block + 1;
        if (rows == block || y == source.height() - 1) {
            unpackSums();
            averageAcross(rows);
            Arrays.fill(columnSums, evenSums.length * Long.BYTES, columnSums.length, 0);
            filter.accept(y / block, averages);
        }
    }

    private void sumDown(byte[] samples, int offset) {
        for (int i = 0; i < evenSums.length; i++) {
            long word = (long) WORDS.get(samples, offset + i * Long.BYTES);
            evenSums[i] += word & EVEN_BYTES;
            oddSums[i] += word >>> 8 & EVEN_BYTES;
        }
        for (int i = evenSums.length * Long.BYTES; i < columnSums.length; i++) {
            columnSums[i] += samples[offset + i] & 0xff;
        }
    }

    private void unpackSums() {
        for (int i = 0; i < evenSums.length; i++) {
            for (int lane = 0; lane < 4; lane++) {
                columnSums[i * Long.BYTES + 2 * lane] = (char) (evenSums[i] >>> (16 * lane));
                columnSums[i * Long.BYTES + 2 * lane + 1] = (char) (oddSums[i] >>> (16 * lane));
            }
        }
        Arrays.fill(evenSums, 0);
        Arrays.fill(oddSums, 0);
    }

    private void averageAcross(int rows) {
        for (int next = 0, start = 0; next < averages.length; start += block * bands) {
            int end = Math.min(start + block * bands, columnSums.length);
            float share = (float) bands / (rows * (end - start));
            for (int band = 0; band < bands; band++) {
                int sum = 0;
                for (int at = start + band; at < end; at += bands) {
                    sum += columnSums[at];
                }
                averages[next++] = sum * share;
            }
        }
    }
}
