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
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings images of any color space to sRGB. Gray samples keep their value, as in every viewer. */
final class Srgb {
    private static final int FULL = 0xffff;

    /**
     * A camera's photographs share a profile, and preparing its conversion takes as long as making a thumbnail. So
     * each thread keeps its last, with the profile's bytes. The JDK's types pin no class loader to the thread.
     */
    private static final ThreadLocal<Map.@Nullable Entry<byte[], ColorConvertOp>> LAST_CONVERSION = new ThreadLocal<>();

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
        if (hasKnownBands(model)) {
            int[] argb = new int[image.getWidth()];
            readWide(image, profile, (y, samples, colors, alpha) -> {
                pack(samples, colors, alpha, argb);
                pixels.setRow(y, argb);
            });
            return pixels;
        }
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            pixels.setRow(y, image.getRGB(0, y, row.length, 1, row, 0, row.length));
        }
        return convert(pixels, profile);
    }

    /** Whether each band is gray, red, green, blue, an ink or alpha. */
    static boolean hasKnownBands(ColorModel model) {
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_CMYK);
    }

    /** As {@link #of(BufferedImage, ICC_Profile)}, in 16 bits. Gray stays one band. */
    static DeepPixels wide(BufferedImage image, @Nullable ICC_Profile profile) {
        ColorModel model = image.getColorModel();
        int shown = model.getNumColorComponents() == 1 ? 1 : 3;
        DeepPixels pixels = new DeepPixels(Size.of(image), shown + (model.hasAlpha() ? 1 : 0), Depth.SIXTEEN_BITS);
        double[] row = pixels.newRow();
        readWide(image, profile, (y, samples, colors, alpha) -> {
            for (int x = 0, next = 0; x < alpha.length; x++) {
                for (int band = 0; band < shown; band++) {
                    row[next++] = light(samples, x * colors, colors, band);
                }
                if (model.hasAlpha()) {
                    row[next++] = alpha[x];
                }
            }
            pixels.write(y, row);
        });
        return pixels;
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
        byte[] bytes = profile.getData();
        Map.Entry<byte[], ColorConvertOp> last = LAST_CONVERSION.get();
        if (last == null || !Arrays.equals(last.getKey(), bytes)) {
            ICC_Profile[] profiles = {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)};
            last = Map.entry(bytes, new ColorConvertOp(profiles, null));
            LAST_CONVERSION.set(last);
        }
        return last.getValue();
    }

    private static @Nullable ICC_Profile profileOf(ColorModel model) {
        return model.getColorSpace() instanceof ICC_ColorSpace space
                        && space.getType() != ColorSpace.TYPE_GRAY
                        && !space.isCS_sRGB()
                ? space.getProfile()
                : null;
    }

    private interface WideRows {
        void accept(int y, short[] samples, int colors, int[] alpha);
    }

    /** Works in 16 bits, so that a profile with a wide gamut or a linear curve leaves no bands in the picture. */
    private static void readWide(BufferedImage image, @Nullable ICC_Profile ignored, WideRows sink) {
        ColorModel model = image.getColorModel();
        ICC_Profile profile =
                model.getColorSpace().getType() == ColorSpace.TYPE_RGB && ignored != null ? ignored : profileOf(model);
        int width = image.getWidth();
        int colors = model.getNumColorComponents();
        WritableRaster source = wideRow(width, colors);
        WritableRaster converted = profile == null ? source : wideRow(width, 3);
        ColorConvertOp toSrgb = profile == null ? null : from(profile);
        SampleRows rows = new SampleRows(image);
        int[] alpha = new int[width];
        Arrays.fill(alpha, FULL);
        for (int y = 0; y < image.getHeight(); y++) {
            rows.read(y, samples(source), alpha);
            if (toSrgb != null) {
                toSrgb.filter(source, converted);
            }
            sink.accept(y, samples(converted), converted.getNumBands(), alpha);
        }
    }

    private static void pack(short[] samples, int colors, int[] alpha, int[] argb) {
        for (int x = 0, at = 0; x < argb.length; x++, at += colors) {
            int color = narrow(alpha[x]);
            for (int band = 0; band < 3; band++) {
                color = color << 8 | narrow(light(samples, at, colors, band));
            }
            argb[x] = color;
        }
    }

    /** A pixel's red, green or blue. Four colors are inks with no profile. */
    private static int light(short[] samples, int at, int colors, int band) {
        int sample = samples[colors == 1 ? at : at + band] & FULL;
        return colors == 4 ? (int) ((long) (FULL - sample) * (FULL - (samples[at + 3] & FULL)) / FULL) : sample;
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
