package io.splitwright.image;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DirectColorModel;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Samples of over 8 bits: gray or sRGB, then perhaps alpha, not premultiplied. */
final class DeepPixels implements Picture {
    private static final int BYTE = 0xff;
    private static final int WORD = 0xffff;

    private final WritableRaster raster;
    private final Depth depth;

    DeepPixels(Size size, int bands, Depth depth) {
        this(new DeepModel(depth, bands).createCompatibleWritableRaster(size.width(), size.height()), depth);
    }

    private DeepPixels(WritableRaster raster, Depth depth) {
        this.raster = raster;
        this.depth = depth;
    }

    /** Shares the raster, if it is of the type that holds this depth. */
    static DeepPixels of(WritableRaster raster, Depth depth) {
        DeepPixels pixels = new DeepPixels(raster, depth);
        return raster.getTransferType() == depth.kind().dataType ? pixels : pixels.mapped(depth, value -> value);
    }

    static boolean isDeep(BufferedImage image) {
        ColorModel model = image.getColorModel();
        return (model instanceof DirectColorModel || Srgb.hasKnownBands(model))
                && Arrays.stream(model.getComponentSize()).anyMatch(bits -> bits > 8);
    }

    /** Keeps the samples that it can, and converts the others to 16 bits of sRGB. */
    static DeepPixels of(BufferedImage image, @Nullable ICC_Profile profile) {
        ColorModel model = image.getColorModel();
        ColorSpace space = model.getColorSpace();
        if (model instanceof ComponentColorModel
                && space.getType() != ColorSpace.TYPE_CMYK
                && model.getComponentSize(0) == DataBuffer.getDataTypeSize(model.getTransferType())) {
            DeepPixels stored = of(image.getRaster(), Depth.of(model));
            if (!model.isAlphaPremultiplied()
                    && (space.getType() == ColorSpace.TYPE_GRAY || (space.isCS_sRGB() && profile == null))) {
                return stored;
            } else if (!stored.depth.equals(Depth.SIXTEEN_BITS)) {
                new Contrast(stored).requireShown(WORD, "convert it to plain gray or sRGB with a tool for such data");
            }
        }
        return Srgb.wide(image, profile);
    }

    Size size() {
        return new Size(raster.getWidth(), raster.getHeight());
    }

    Depth depth() {
        return depth;
    }

    int bands() {
        return raster.getNumBands();
    }

    int colors() {
        return bands() < 3 ? 1 : 3;
    }

    boolean hasAlpha() {
        return bands() > colors();
    }

    double[] newRow() {
        return new double[raster.getWidth() * bands()];
    }

    void read(int y, double[] values) {
        raster.getPixels(0, y, raster.getWidth(), 1, values);
        for (int i = 0; i < values.length; i++) {
            values[i] = depth.value(values[i]);
        }
    }

    /** It may change the array. */
    void write(int y, double[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = depth.stored(values[i]);
        }
        raster.setPixels(0, y, raster.getWidth(), 1, values);
    }

    /** A copy with each sample changed. */
    DeepPixels mapped(Depth target, DoubleUnaryOperator change) {
        DeepPixels copy = new DeepPixels(size(), bands(), target);
        double[] row = newRow();
        for (int y = 0; y < raster.getHeight(); y++) {
            read(y, row);
            for (int i = 0; i < row.length; i++) {
                row[i] = change.applyAsDouble(row[i]);
            }
            copy.write(y, row);
        }
        return copy;
    }

    /** With the range that a file declares, unless the samples show that to be wrong, as it often is. */
    DeepPixels within(double low, double high) {
        DeepPixels declared = new DeepPixels(raster, new Depth(depth.kind(), low, high));
        boolean usable = low < high && Double.isFinite(high - low) && !declared.depth.equals(depth);
        return usable && new Contrast(declared).isInRange() ? declared : this;
    }

    /** In an array of its own, since ImageIO's writers misread a part of another image. */
    DeepPixels whole() {
        return raster.getParent() == null ? this : mapped(depth, value -> value);
    }

    /** Gray with alpha becomes RGB with alpha, since Pillow, for one, opens no other deep TIFF with transparency. */
    DeepPixels forTiff() {
        if (bands() != 2) {
            return whole();
        }
        DeepPixels colored = new DeepPixels(size(), 4, depth);
        double[] from = newRow();
        double[] to = colored.newRow();
        for (int y = 0; y < raster.getHeight(); y++) {
            read(y, from);
            Arrays.setAll(to, i -> from[i / 4 * 2 + i % 4 / 3]);
            colored.write(y, to);
        }
        return colored;
    }

    /** In unsigned 16 bits: as they are where they fit, or else scaled from their range. */
    DeepPixels inSixteenBits() {
        if (depth.kind() == Depth.Kind.UNSIGNED_16) {
            return whole();
        }
        Contrast contrast = new Contrast(this);
        boolean whole = depth.kind().isWhole();
        if (whole && !hasAlpha() && contrast.min() >= 0 && contrast.max() <= WORD) {
            return mapped(Depth.SIXTEEN_BITS, value -> value);
        }
        // Integers in a narrow part of their range are measurements, which scaling would shift unseen.
        contrast.requireShown(whole ? BYTE : WORD, "write it as TIFF, which keeps them, or call Images.stretch first");
        return mapped(Depth.SIXTEEN_BITS, value -> depth.level(value, WORD));
    }

    @Override
    public Pixels narrowed() {
        String keeping = depth.kind() == Depth.Kind.UNSIGNED_16 ? "PNG or TIFF, which keep" : "TIFF, which keeps";
        new Contrast(this).requireShown(BYTE, "write it as " + keeping + " them, or call Images.stretch first");
        return scaledFrom(depth);
    }

    /** In 8 bits, with the lowest sample black and the highest at full brightness. */
    Pixels stretched() {
        return scaledFrom(new Contrast(this).rangeInUse());
    }

    private Pixels scaledFrom(Depth range) {
        Pixels pixels = new Pixels(size(), hasAlpha() ? Pixels.ABGR : Pixels.BGR);
        double[] row = newRow();
        int[] argb = new int[raster.getWidth()];
        int colors = colors();
        int bands = bands();
        for (int y = 0; y < raster.getHeight(); y++) {
            read(y, row);
            for (int x = 0, at = 0; x < argb.length; x++, at += bands) {
                argb[x] = bands > colors ? depth.level(row[at + colors], BYTE) : BYTE;
                for (int band = 0; band < 3; band++) {
                    argb[x] = argb[x] << 8 | range.level(row[at + band % colors], BYTE);
                }
            }
            pixels.setRow(y, argb);
        }
        return pixels;
    }

    @Override
    public DeepPixels resized(Size wanted) {
        return wanted.equals(size()) ? this : DeepLanczos.shrink(this, wanted);
    }

    @Override
    public DeepPixels cropped(int left, int top, Size region) {
        return new DeepPixels(raster.createWritableChild(left, top, region.width(), region.height(), 0, 0, null), depth)
                .mapped(depth, value -> value);
    }

    @Override
    public DeepPixels placedOn(Size canvas, int left, int top, int argb) {
        int bands = hasAlpha() || argb >>> 24 != BYTE ? colors() + 1 : colors();
        DeepPixels placed = new DeepPixels(canvas, bands, depth);
        placed.raster.setDataElements(0, 0, new DeepModel(depth, bands).getDataElements(argb, null));
        double[] around = placed.raster.getPixel(0, 0, new double[bands]);
        double[] from = newRow();
        double[] to = placed.newRow();
        for (int y = 0; y < canvas.height(); y++) {
            Arrays.setAll(to, i -> depth.value(around[i % bands]));
            if (y >= top && y - top < raster.getHeight()) {
                read(y - top, from);
                for (int x = 0; x < raster.getWidth(); x++) {
                    to[(left + x + 1) * bands - 1] = depth.high(); // Opaque, unless it has alpha of its own.
                    System.arraycopy(from, x * bands(), to, (left + x) * bands, bands());
                }
            }
            placed.write(y, to);
        }
        return placed;
    }

    @Override
    public DeepPixels turned(Orientation orientation) {
        if (orientation == Orientation.UPRIGHT) {
            return this;
        }
        DeepPixels shown = new DeepPixels(orientation.turn(size()), bands(), depth);
        int width = shown.size().width();
        Orientation.Walk walk = orientation.walk(size(), 0, 1, width);
        Object pixel = raster.getDataElements(0, 0, null);
        for (int y = 0; y < raster.getHeight(); y++) {
            for (int x = 0, at = walk.startOfRow(y); x < raster.getWidth(); x++, at += walk.stepX()) {
                shown.raster.setDataElements(at % width, at / width, raster.getDataElements(x, y, pixel));
            }
        }
        return shown;
    }

    @Override
    public DeepPixels gray() {
        if (colors() == 1) {
            return mapped(depth, value -> value);
        }
        DeepPixels gray = new DeepPixels(size(), bands() - 2, depth);
        double[] from = newRow();
        double[] to = gray.newRow();
        for (int y = 0; y < raster.getHeight(); y++) {
            read(y, from);
            for (int at = 0, next = 0; at < from.length; at += bands()) {
                to[next++] = 0.299 * from[at] + 0.587 * from[at + 1] + 0.114 * from[at + 2];
                if (hasAlpha()) {
                    to[next++] = from[at + 3];
                }
            }
            gray.write(y, to);
        }
        return gray;
    }

    @Override
    public BufferedImage toImage() {
        return new BufferedImage(new DeepModel(depth, bands()), raster, false, null);
    }
}
