package io.splitwright.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import io.splitwright.runtime.BadRecordException;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DirectColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;

/**
 * Gives a page's samples the meaning that its tags declare. Left to itself, TwelveMonkeys takes any fourth band for
 * alpha and premultiplied samples for plain ones, drops the sign of integers, and clamps floating-point samples.
 */
final class TiffSamples {
    private static final int SIGNED = 2;
    private static final int FLOATING = 3;
    private static final int UNDEFINED = 4;

    private final TiffTags tags;
    private final int format;
    private final int bits;

    TiffSamples(TiffTags tags) {
        this.tags = tags;
        format = tags.number(TIFF.TAG_SAMPLE_FORMAT);
        bits = tags.number(TIFF.TAG_BITS_PER_SAMPLE);
    }

    Picture read(OpenReader open, int index) throws IOException {
        checkIsPicture();
        ImageTypeSpecifier stored = open.reader().getRawImageType(index);
        ColorModel model = stored.getColorModel();
        if (model instanceof DirectColorModel && tags.extraBands() > 0) {
            throw new IOException("it has extra bands of under 8 bits");
        }
        if (!(model instanceof ComponentColorModel) || (bits <= 8 && format != SIGNED && tags.extraBands() == 0)) {
            return Picture.of(open.read(index, model.isAlphaPremultiplied() ? stored : null));
        }
        WritableRaster raster = pictureBands(
                format == FLOATING
                        ? open.readRaster(index)
                        : open.read(index, bits <= 8 ? stored : null).getRaster());
        ColorSpace space = model.getColorSpace();
        if (bits <= 8) {
            return Picture.of(image(format == SIGNED ? unsigned(raster) : raster, space));
        }
        boolean plain = !tags.isPremultiplied() && (space.getType() == ColorSpace.TYPE_GRAY || space.isCS_sRGB());
        return format == SIGNED || (plain && bits >= 16) ? asStored(raster) : Picture.of(image(raster, space));
    }

    private void checkIsPicture() throws IOException {
        if (format > UNDEFINED || (format != FLOATING && bits > 16 && bits != 32)) {
            throw new IOException(
                    "its samples are " + (format > UNDEFINED ? "complex" : "integers of " + bits + " bits"));
        }
        if (tags.colors() == 1 && tags.extraBands() > 0) {
            throw new BadRecordException("the TIFF has " + tags.bands() + " bands of data, and declares none as red,"
                    + " green or blue, so an image would show only the first. As an EncodedImage it is copied to a name"
                    + " that ends in .tif, and its bytes() can go to a library for such data");
        }
    }

    private WritableRaster pictureBands(WritableRaster all) throws IOException {
        int[] bands = IntStream.concat(IntStream.range(0, tags.colors()), tags.alphaBand().stream())
                .toArray();
        if (bands[bands.length - 1] >= all.getNumBands()) {
            throw new IOException("its alpha is in a plane of its own, after an extra band");
        }
        return bands.length == all.getNumBands()
                ? all
                : all.createWritableChild(0, 0, all.getWidth(), all.getHeight(), 0, 0, bands);
    }

    /** Moves 8 bits from -128 and 127 to 0 and 255. */
    private static WritableRaster unsigned(WritableRaster raster) {
        for (byte[] bank : ((DataBufferByte) raster.getDataBuffer()).getBankData()) {
            for (int i = 0; i < bank.length; i++) {
                bank[i] = (byte) (bank[i] ^ 0x80);
            }
        }
        return raster;
    }

    private BufferedImage image(WritableRaster raster, ColorSpace space) {
        int type = raster.getTransferType();
        int[] sizes = new int[raster.getNumBands()];
        Arrays.fill(sizes, format == FLOATING ? DataBuffer.getDataTypeSize(type) : bits);
        boolean alpha = tags.alphaBand().isPresent();
        boolean premultiplied = alpha && tags.isPremultiplied();
        int transparency = alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE;
        return new BufferedImage(
                new ComponentColorModel(space, sizes, alpha, premultiplied, transparency, type),
                raster,
                premultiplied,
                null);
    }

    private DeepPixels asStored(WritableRaster raster) {
        Depth full = Depth.Kind.of(raster.getTransferType(), format == SIGNED).inFull();
        DeepPixels pixels = DeepPixels.of(raster, full);
        if (tags.first(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, TiffTags.BLACK_IS_ZERO) == TiffTags.WHITE_IS_ZERO) {
            return format == FLOATING ? pixels.mapped(full, value -> 1 - value) : pixels;
        }
        // MinSampleValue is only a statistic. MaxSampleValue is how 12 bits in 16 are declared.
        double high = full.equals(Depth.SIXTEEN_BITS)
                ? Arrays.stream(tags.numbers(BaselineTIFFTagSet.TAG_MAX_SAMPLE_VALUE))
                        .max()
                        .orElse(full.high())
                : full.high();
        return pixels.within(
                Arrays.stream(tags.numbers(BaselineTIFFTagSet.TAG_S_MIN_SAMPLE_VALUE))
                        .min()
                        .orElse(full.low()),
                Arrays.stream(tags.numbers(BaselineTIFFTagSet.TAG_S_MAX_SAMPLE_VALUE))
                        .max()
                        .orElse(high));
    }
}
