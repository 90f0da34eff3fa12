package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;

/** Writes a TIFF with the tags that say what its samples are, and what shape its pixels have. */
final class TiffWriting {
    private TiffWriting() {}

    static byte[] write(BufferedImage image, Aspect aspect) {
        return Encoder.write(ImageFormat.TIFF, asStored(image), (param, metadata) -> {
            param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            param.setCompressionType("ZLib");
            param.setCompressionQuality(0.5f);
            return describe(image, aspect, metadata);
        });
    }

    /** Pillow 9.4 reads compressed samples of 32 bits with their bytes swapped if they are big-endian. */
    static IIOMetadata littleEndian(ImageWriter writer, ImageWriteParam param) throws IOException {
        IIOMetadata file = writer.getDefaultStreamMetadata(param);
        IIOMetadataNode tree = Nodes.tree(file);
        Nodes.first(tree, "ByteOrder").setAttribute("value", "LITTLE_ENDIAN");
        file.setFromTree(file.getNativeMetadataFormatName(), tree);
        return file;
    }

    /** The writer takes the size of the samples from the raster. */
    private static BufferedImage asStored(BufferedImage image) {
        if (!(image.getColorModel() instanceof DeepModel deep) || deep.depth().kind() != Depth.Kind.SIGNED_16) {
            return image;
        }
        ColorModel shorts = new ComponentColorModel(
                deep.getColorSpace(), deep.hasAlpha(), false, deep.getTransparency(), DataBuffer.TYPE_SHORT);
        WritableRaster raster = shorts.createCompatibleWritableRaster(image.getWidth(), image.getHeight());
        raster.setRect(image.getRaster());
        return new BufferedImage(shorts, raster, false, null);
    }

    private static IIOMetadata describe(BufferedImage image, Aspect aspect, IIOMetadata metadata) throws IOException {
        TIFFDirectory tags = TIFFDirectory.createFromMetadata(metadata);
        if (!aspect.isSquare()) {
            addRatio(tags, BaselineTIFFTagSet.TAG_X_RESOLUTION, aspect.across());
            addRatio(tags, BaselineTIFFTagSet.TAG_Y_RESOLUTION, aspect.down());
            addShorts(tags, BaselineTIFFTagSet.TAG_RESOLUTION_UNIT, BaselineTIFFTagSet.RESOLUTION_UNIT_NONE, 1);
        }
        if (image.getColorModel() instanceof DeepModel model) {
            Depth depth = model.depth();
            int bands = model.getNumComponents();
            addShorts(tags, BaselineTIFFTagSet.TAG_SAMPLE_FORMAT, sampleFormat(depth.kind()), bands);
            if (!depth.equals(depth.kind().inFull())) {
                addDoubles(tags, BaselineTIFFTagSet.TAG_S_MIN_SAMPLE_VALUE, depth.low(), bands);
                addDoubles(tags, BaselineTIFFTagSet.TAG_S_MAX_SAMPLE_VALUE, depth.high(), bands);
            }
        }
        return tags.getAsMetadata();
    }

    private static int sampleFormat(Depth.Kind kind) {
        if (!kind.isWhole()) {
            return BaselineTIFFTagSet.SAMPLE_FORMAT_FLOATING_POINT;
        }
        return kind.isSigned()
                ? BaselineTIFFTagSet.SAMPLE_FORMAT_SIGNED_INTEGER
                : BaselineTIFFTagSet.SAMPLE_FORMAT_UNSIGNED_INTEGER;
    }

    private static void addRatio(TIFFDirectory tags, int tag, int value) {
        add(tags, tag, TIFFTag.TIFF_RATIONAL, 1, new long[][] {{value, 1}});
    }

    private static void addShorts(TIFFDirectory tags, int tag, int value, int count) {
        char[] values = new char[count];
        Arrays.fill(values, (char) value);
        add(tags, tag, TIFFTag.TIFF_SHORT, count, values);
    }

    private static void addDoubles(TIFFDirectory tags, int tag, double value, int count) {
        double[] values = new double[count];
        Arrays.fill(values, value);
        add(tags, tag, TIFFTag.TIFF_DOUBLE, count, values);
    }

    private static void add(TIFFDirectory tags, int tag, int type, int count, Object values) {
        tags.addTIFFField(new TIFFField(BaselineTIFFTagSet.getInstance().getTag(tag), type, count, values));
    }
}
