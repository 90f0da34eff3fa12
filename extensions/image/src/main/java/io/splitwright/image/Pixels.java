package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.PixelInterleavedSampleModel;
import java.util.Arrays;

/** Rows of 8-bit samples in one array: gray (1 band), BGR (3) or ABGR (4, not premultiplied). */
final class Pixels implements Picture {
    static final int GRAY = 1;
    static final int BGR = 3;
    static final int ABGR = 4;

    private final BufferedImage image;

    Pixels(Size size, int bands) {
        if (size.pixels() * bands > Integer.MAX_VALUE - 8) {
            throw new BadRecordException("the image is " + size + ", more than a Java image can hold");
        }
        int type = switch (bands) {
            case GRAY -> BufferedImage.TYPE_BYTE_GRAY;
            case BGR -> BufferedImage.TYPE_3BYTE_BGR;
            default -> BufferedImage.TYPE_4BYTE_ABGR;
        };
        image = new BufferedImage(size.width(), size.height(), type);
    }

    /** Shares the samples of an image for which {@link #canShare} holds. */
    Pixels(BufferedImage image) {
        this.image = image;
    }

    /** Whether an image is BGR or ABGR and fills its array, which a sub-image does not. */
    static boolean canShare(BufferedImage image) {
        return (image.getType() == BufferedImage.TYPE_3BYTE_BGR || image.getType() == BufferedImage.TYPE_4BYTE_ABGR)
                && image.getSampleModel() instanceof PixelInterleavedSampleModel model
                && image.getRaster().getDataBuffer() instanceof DataBufferByte buffer
                && buffer.getData().length == Size.of(image).pixels() * model.getNumBands();
    }

    static int brightness(int red, int green, int blue) {
        return (19595 * red + 38470 * green + 7471 * blue + 0x8000) >> 16;
    }

    Size size() {
        return Size.of(image);
    }

    int bands() {
        return image.getRaster().getNumBands();
    }

    int rowLength() {
        return image.getWidth() * bands();
    }

    byte[] data() {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    @Override
    public Pixels resized(Size wanted) {
        return Shrinker.shrink(this, wanted);
    }

    @Override
    public Pixels turned(Orientation orientation) {
        if (orientation == Orientation.UPRIGHT) {
            return this;
        }
        int bands = bands();
        Pixels shown = new Pixels(orientation.turn(size()), bands);
        Orientation.Walk walk = orientation.walk(size(), 0, bands, shown.rowLength());
        byte[] from = data();
        byte[] to = shown.data();
        int next = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0, at = walk.startOfRow(y); x < image.getWidth(); x++, at += walk.stepX()) {
                for (int band = 0; band < bands; band++) {
                    to[at + band] = from[next++];
                }
            }
        }
        return shown;
    }

    @Override
    public Pixels narrowed() {
        return this;
    }

    @Override
    public BufferedImage toImage() {
        return image;
    }

    /** Gray as BGR, because Java takes a gray image's samples for linear light and shows them too bright. */
    Pixels colored() {
        if (bands() != GRAY) {
            return this;
        }
        Pixels colored = new Pixels(size(), BGR);
        byte[] from = data();
        byte[] to = colored.data();
        for (int i = 0; i < from.length; i++) {
            Arrays.fill(to, i * BGR, (i + 1) * BGR, from[i]);
        }
        return colored;
    }

    @Override
    public Pixels gray() {
        int bands = bands();
        Pixels gray = new Pixels(size(), bands == ABGR ? ABGR : GRAY);
        byte[] from = data();
        byte[] to = gray.data();
        for (int i = 0, end = bands; end <= from.length; i++, end += bands) {
            byte value = (byte) brightness(from[end - 1] & 0xff, from[end - 2] & 0xff, from[end - 3] & 0xff);
            if (bands == ABGR) {
                to[end - ABGR] = from[end - ABGR];
                Arrays.fill(to, end - BGR, end, value);
            } else {
                to[i] = value;
            }
        }
        return gray;
    }

    /** The pixels as they look over white, with no alpha band. */
    Pixels overWhite() {
        if (bands() != ABGR) {
            return this;
        }
        Pixels opaque = new Pixels(size(), BGR);
        byte[] from = data();
        byte[] to = opaque.data();
        for (int at = 0, next = 0; at < from.length; at += ABGR) {
            int alpha = from[at] & 0xff;
            for (int band = 1; band < ABGR; band++) {
                to[next++] = (byte) (((from[at + band] & 0xff) * alpha + 127) / 255 + 255 - alpha);
            }
        }
        return opaque;
    }

    @Override
    public Pixels cropped(int left, int top, Size region) {
        Pixels part = new Pixels(region, bands());
        int length = part.rowLength();
        for (int y = 0; y < region.height(); y++) {
            System.arraycopy(data(), (top + y) * rowLength() + left * bands(), part.data(), y * length, length);
        }
        return part;
    }

    @Override
    public Pixels placedOn(Size canvas, int left, int top, int argb) {
        if (left == 0 && top == 0 && canvas.equals(size())) {
            return this;
        }
        Pixels placed = new Pixels(canvas, argb >>> 24 == 0xff ? bands() : ABGR);
        int[] row = new int[canvas.width()];
        for (int y = 0; y < canvas.height(); y++) {
            Arrays.fill(row, argb);
            if (y >= top && y - top < image.getHeight()) {
                image.getRGB(0, y - top, image.getWidth(), 1, row, left, row.length);
            }
            placed.setRow(y, row);
        }
        return placed;
    }

    /** Sets a BGR or ABGR row from packed ARGB values. */
    void setRow(int y, int[] argb) {
        byte[] to = data();
        boolean alpha = bands() == ABGR;
        int next = y * rowLength();
        for (int color : argb) {
            if (alpha) {
                to[next++] = (byte) (color >> 24);
            }
            to[next++] = (byte) color;
            to[next++] = (byte) (color >> 8);
            to[next++] = (byte) (color >> 16);
        }
    }
}
