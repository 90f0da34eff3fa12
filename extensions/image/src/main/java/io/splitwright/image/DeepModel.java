package io.splitwright.image;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * The colors of gray or sRGB samples of over 8 bits. Java's own model would show gray too bright, since it takes it for
 * linear light, and knows neither signed samples nor a declared range.
 */
final class DeepModel extends ComponentColorModel {
    private static final int FULL = 0xff;

    private final Depth depth;

    /** The bands are gray or RGB, then perhaps alpha. */
    DeepModel(Depth depth, int bands) {
        super(
                ColorSpace.getInstance(bands < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                /* hasAlpha= */ bands % 2 == 0,
                /* isAlphaPremultiplied= */ false,
                bands % 2 == 0 ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                depth.kind().dataType);
        this.depth = depth;
    }

    Depth depth() {
        return depth;
    }

    @Override
    public int getRed(Object pixel) {
        return level(pixel, 0);
    }

    @Override
    public int getGreen(Object pixel) {
        return level(pixel, isGray() ? 0 : 1);
    }

    @Override
    public int getBlue(Object pixel) {
        return level(pixel, isGray() ? 0 : 2);
    }

    @Override
    public int getAlpha(Object pixel) {
        return hasAlpha() ? level(pixel, getNumColorComponents()) : FULL;
    }

    @Override
    public int getRGB(Object pixel) {
        return getAlpha(pixel) << 24 | getRed(pixel) << 16 | getGreen(pixel) << 8 | getBlue(pixel);
    }

    @Override
    public Object getDataElements(int argb, @Nullable Object pixel) {
        Object samples = pixel == null ? super.getDataElements(0, null) : pixel;
        int[] colors = {argb >> 16 & FULL, argb >> 8 & FULL, argb & FULL};
        for (int band = 0; band < getNumColorComponents(); band++) {
            setLevel(samples, band, isGray() ? Pixels.brightness(colors[0], colors[1], colors[2]) : colors[band]);
        }
        if (hasAlpha()) {
            setLevel(samples, getNumColorComponents(), argb >>> 24);
        }
        return samples;
    }

    private boolean isGray() {
        return getNumColorComponents() == 1;
    }

    private int level(Object pixel, int band) {
        double stored = transferType == DataBuffer.TYPE_USHORT
                ? ((short[]) pixel)[band] & 0xffff
                : Array.getDouble(pixel, band);
        return depth.level(depth.value(stored), FULL);
    }

    private void setLevel(Object pixel, int band, int level) {
        double stored = depth.stored(depth.low() + (depth.high() - depth.low()) * level / FULL);
        switch (transferType) {
            case DataBuffer.TYPE_DOUBLE -> ((double[]) pixel)[band] = stored;
            case DataBuffer.TYPE_FLOAT -> ((float[]) pixel)[band] = (float) stored;
            case DataBuffer.TYPE_INT -> ((int[]) pixel)[band] = (int) stored;
            default -> ((short[]) pixel)[band] = (short) (int) stored;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DeepModel that && depth.equals(that.depth) && super.equals(other);
    }

    @Override
    public int hashCode() {
        return 31 * super.hashCode() + depth.hashCode();
    }
}
