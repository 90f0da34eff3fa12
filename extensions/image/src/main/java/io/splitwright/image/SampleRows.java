package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;

/** Reads the rows of an image that has a band for each component, as 16-bit samples that are not premultiplied. */
final class SampleRows {
    private static final float FULL = 0xffff;

    private final Raster raster;
    private final ColorModel model;
    private final int bands;
    private final float[] row;
    private final float[] scales;
    private final boolean unsignedInts;

    SampleRows(BufferedImage image) {
        raster = image.getRaster();
        model = image.getColorModel();
        bands = raster.getNumBands();
        row = new float[raster.getWidth() * bands];
        int type = raster.getTransferType();
        unsignedInts = type == DataBuffer.TYPE_INT;
        scales = new float[model.getNumComponents()];
        for (int band = 0; band < scales.length; band++) {
            scales[band] = switch (type) {
                case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> FULL;
                case DataBuffer.TYPE_SHORT -> FULL / Short.MAX_VALUE;
                default -> FULL / ((1L << model.getComponentSize(band)) - 1);
            };
        }
    }

    /** Fills {@code colors} and, if the image has transparency, {@code alpha}. */
    void read(int y, short[] colors, int[] alpha) {
        raster.getPixels(0, y, alpha.length, 1, row);
        int count = model.getNumColorComponents();
        boolean hasAlpha = model.hasAlpha();
        boolean premultiplied = model.isAlphaPremultiplied();
        for (int x = 0, at = 0, next = 0; x < alpha.length; x++, at += bands) {
            float gain = 1;
            if (hasAlpha) {
                alpha[x] = widen(row[at + count], scales[count]);
                gain = premultiplied && alpha[x] > 0 ? FULL / alpha[x] : 1;
            }
            for (int band = 0; band < count; band++) {
                colors[next++] = (short) widen(row[at + band], scales[band] * gain);
            }
        }
    }

    private int widen(float sample, float scale) {
        float value = unsignedInts && sample < 0 ? sample + 0x1p32f : sample;
        return Math.max(0, Math.min(0xffff, (int) (value * scale + 0.5f)));
    }
}
