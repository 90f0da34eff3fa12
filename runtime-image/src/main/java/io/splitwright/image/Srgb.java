package io.splitwright.image;

import com.twelvemonkeys.imageio.color.ColorProfiles;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferUShort;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Brings images of any depth and color space to 8-bit sRGB. Gray samples keep their value, as in every viewer. */
final class Srgb {
    private static final int FULL = 0xffff;

    private Srgb() {}

    /** Gives BGR or ABGR pixels, which may share the image's array. */
    static Pixels of(BufferedImage image) {
        return Pixels.canShare(image) ? new Pixels(image) : of(image, null);
    }

    /** As {@link #of(BufferedImage)}, for a freshly decoded image whose reader ignored its RGB profile. */
    static Pixels of(BufferedImage image, @Nullable ICC_Profile profile) {
        if (Pixels.canShare(image)) {
            return convert(new Pixels(image), profile);
        }
        ColorModel model = image.getColorModel();
        Pixels pixels = new Pixels(Size.of(image), model.hasAlpha() ? Pixels.ABGR : Pixels.BGR);
        int space = model.getColorSpace().getType();
        if (model instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_CMYK)) {
            copySamples(image, space == ColorSpace.TYPE_RGB && profile != null ? profile : profileOf(model), pixels);
            return pixels;
        }
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            pixels.setRow(y, image.getRGB(0, y, row.length, 1, row, 0, row.length));
        }
        return convert(pixels, profile);
    }

    /** Parses an embedded profile. As viewers do, it passes over one that is broken or not for RGB. */
    static @Nullable ICC_Profile rgbProfile(byte[] bytes) {
        if (bytes.length == 0) {
            return null;
        }
        try {
            ICC_Profile profile = ColorProfiles.validateProfile(ColorProfiles.createProfile(bytes));
            return profile.getColorSpaceType() == ColorSpace.TYPE_RGB && !ColorProfiles.isCS_sRGB(profile)
                    ? profile
                    : null;
        } catch (IllegalArgumentException | CMMException broken) {
            return null;
        }
    }

    /** Converts BGR or ABGR pixels in place. */
    static Pixels convert(Pixels pixels, @Nullable ICC_Profile profile) {
        if (profile != null) {
            WritableRaster all = pixels.toImage().getRaster();
            int width = all.getWidth();
            byte[] data = pixels.data();
            int bands = pixels.bands();
            // A row at a time, so that no second image is needed and alpha stays out of it.
            WritableRaster row = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, 1, 3, null);
            byte[] rgb = ((DataBufferByte) row.getDataBuffer()).getData();
            ColorConvertOp toSrgb = from(profile);
            for (int start = bands - 1; start < data.length; start += width * bands) {
                for (int i = 0, red = start; i < rgb.length; i += 3, red += bands) {
                    rgb[i] = data[red];
                    rgb[i + 1] = data[red - 1];
                    rgb[i + 2] = data[red - 2];
                }
                toSrgb.filter(row, row);
                for (int i = 0, red = start; i < rgb.length; i += 3, red += bands) {
                    data[red] = rgb[i];
                    data[red - 1] = rgb[i + 1];
                    data[red - 2] = rgb[i + 2];
                }
            }
        }
        return pixels;
    }

    private static ColorConvertOp from(ICC_Profile profile) {
        return new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
    }

    private static @Nullable ICC_Profile profileOf(ColorModel model) {
        return model.getColorSpace() instanceof ICC_ColorSpace space
                        && space.getType() != ColorSpace.TYPE_GRAY
                        && !space.isCS_sRGB()
                ? space.getProfile()
                : null;
    }

    /** Works in 16 bits, so that a profile with a wide gamut or a linear curve leaves no bands in the picture. */
    private static void copySamples(BufferedImage image, @Nullable ICC_Profile profile, Pixels pixels) {
        int width = image.getWidth();
        int colors = image.getColorModel().getNumColorComponents();
        WritableRaster source = wideRow(width, colors);
        WritableRaster converted = profile == null ? source : wideRow(width, 3);
        ColorConvertOp toSrgb = profile == null ? null : from(profile);
        SampleRows rows = new SampleRows(image);
        int[] alpha = new int[width];
        Arrays.fill(alpha, FULL);
        int[] argb = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            rows.read(y, samples(source), alpha);
            if (toSrgb != null) {
                toSrgb.filter(source, converted);
            }
            pack(samples(converted), converted.getNumBands(), alpha, argb);
            pixels.setRow(y, argb);
        }
    }

    private static void pack(short[] samples, int colors, int[] alpha, int[] argb) {
        for (int x = 0, at = 0; x < argb.length; x++, at += colors) {
            int color = narrow(alpha[x]);
            for (int band = 0; band < 3; band++) {
                int sample = samples[colors == 1 ? at : at + band] & FULL;
                if (colors == 4) { // Inks with no profile.
                    sample = (int) ((long) (FULL - sample) * (FULL - (samples[at + 3] & FULL)) / FULL);
                }
                color = color << 8 | narrow(sample);
            }
            argb[x] = color;
        }
    }

    private static int narrow(int wide) {
        return (wide + 128) / 257;
    }

    private static WritableRaster wideRow(int width, int bands) {
        return Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, bands, null);
    }

    private static short[] samples(Raster row) {
        return ((DataBufferUShort) row.getDataBuffer()).getData();
    }
}
