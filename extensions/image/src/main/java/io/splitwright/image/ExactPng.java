package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DirectColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageWriteParam;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/**
 * A PNG that any program can show, with a private chunk that names the {@code BufferedImage} type that it was written
 * from. So an image crosses the shuffle, or a framed file, with its type and its pixels unchanged. A deep
 * image that was decoded needs no chunk, and goes as a TIFF if a PNG cannot hold it.
 */
final class ExactPng {
    /** The JDK makes Deflate's level 1 of this. */
    private static final float FASTEST = 0.85f;

    private ExactPng() {}

    static byte[] write(BufferedImage image) {
        Aspect aspect = Aspect.of(image);
        return PixelBudget.working(image, () -> {
            if (!(image.getColorModel() instanceof DeepModel model)) {
                return Encoder.write(
                        ImageFormat.PNG,
                        holdable(image),
                        (param, metadata) -> tune(param, mark(metadata, describe(image)), aspect));
            }
            BufferedImage deep = DeepPixels.of(image, null).whole().toImage();
            return model.depth().equals(Depth.SIXTEEN_BITS)
                    ? Encoder.write(ImageFormat.PNG, deep, (param, metadata) -> tune(param, metadata, aspect))
                    : TiffWriting.write(deep, aspect);
        });
    }

    private static IIOMetadata tune(ImageWriteParam param, IIOMetadata metadata, Aspect aspect) throws IOException {
        param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        param.setCompressionQuality(FASTEST);
        return Encoder.describePng(metadata, aspect);
    }

    /** Gives the image that was written, or nothing for a file from elsewhere. */
    static Optional<BufferedImage> read(EncodedImage file) {
        if (file.format() != ImageFormat.PNG) {
            return Optional.empty();
        }
        Size size = new Size(file.width(), file.height());
        return new PngChunks(file.bytes())
                .find(PngChunks.IMAGE_TYPE)
                .map(description -> PixelBudget.working(
                        size,
                        size.pixels() * Pixels.ABGR,
                        () -> Failures.reading(
                                ImageFormat.PNG,
                                () -> new Aspect(file.pixelAspect())
                                        .mark(restore(PngDecoder.read(file.bytes()), ByteBuffer.wrap(description))))));
    }

    /** Whether an image is gray or sRGB in 8 or 16 bits, each sample on its own and not premultiplied. */
    static boolean hasPlainSamples(BufferedImage image) {
        ColorModel model = image.getColorModel();
        ColorSpace space = model.getColorSpace();
        int type = model.getTransferType();
        return model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && (space.isCS_sRGB() || space.equals(ColorSpace.getInstance(ColorSpace.CS_GRAY)))
                && (type == DataBuffer.TYPE_BYTE || type == DataBuffer.TYPE_USHORT)
                && Arrays.stream(model.getComponentSize()).allMatch(bits -> bits == DataBuffer.getDataTypeSize(type));
    }

    private static BufferedImage holdable(BufferedImage image) {
        ColorModel model = image.getColorModel();
        if (hasPlainSamples(image)) {
            return image;
        } else if (hasPalette(image)) {
            // The writer would reorder a palette with transparency, and so change the indexes.
            return new BufferedImage(
                    palette(model.getPixelSize(), colors(image), false), image.getRaster(), false, null);
        } else if (image.getType() != BufferedImage.TYPE_CUSTOM
                || (model instanceof DirectColorModel
                        && model.getColorSpace().isCS_sRGB()
                        && Arrays.stream(model.getComponentSize()).allMatch(bits -> bits <= 8))) {
            return Srgb.of(image).toImage();
        }
        throw new BadRecordException(
                "the image's samples (" + model.getPixelSize() + " bits a pixel) or its color space "
                        + "would not read back equal; make it gray or sRGB in 8 or 16 bits, or use an EncodedImage");
    }

    private static boolean hasPalette(BufferedImage image) {
        return image.getColorModel() instanceof IndexColorModel model
                && model.getPixelSize() <= 8
                && model.getTransferType() == DataBuffer.TYPE_BYTE;
    }

    private static int[] colors(BufferedImage image) {
        IndexColorModel model = (IndexColorModel) image.getColorModel();
        int[] colors = new int[model.getMapSize()];
        model.getRGBs(colors);
        return colors;
    }

    private static IndexColorModel palette(int bits, int[] colors, boolean hasAlpha) {
        return new IndexColorModel(bits, colors.length, colors, 0, hasAlpha, -1, DataBuffer.TYPE_BYTE);
    }

    /** The type and, where there is a palette, its depth and its colors. */
    private static byte[] describe(BufferedImage image) {
        int[] colors = hasPalette(image) ? colors(image) : new int[0];
        ByteBuffer description = ByteBuffer.allocate(2 + Integer.BYTES * colors.length);
        description
                .put((byte) image.getType())
                .put((byte) image.getColorModel().getPixelSize())
                .asIntBuffer()
                .put(colors);
        return description.array();
    }

    private static BufferedImage restore(BufferedImage read, ByteBuffer description) {
        int type = description.get();
        int bits = description.get();
        if (description.hasRemaining()) {
            int[] colors = new int[description.remaining() / Integer.BYTES];
            description.asIntBuffer().get(colors);
            return new BufferedImage(palette(bits, colors, true), read.getRaster(), false, null);
        } else if (type == read.getType() || type == BufferedImage.TYPE_CUSTOM) {
            return read;
        }
        BufferedImage image = new BufferedImage(read.getWidth(), read.getHeight(), type);
        int[] row = new int[read.getWidth()];
        for (int y = 0; y < read.getHeight(); y++) {
            image.setRGB(0, y, row.length, 1, read.getRGB(0, y, row.length, 1, row, 0, row.length), 0, row.length);
        }
        return image;
    }

    private static IIOMetadata mark(IIOMetadata metadata, byte[] description) throws IOException {
        IIOMetadataNode chunk = new IIOMetadataNode("UnknownChunk");
        chunk.setAttribute("type", PngChunks.IMAGE_TYPE);
        chunk.setUserObject(description);
        IIOMetadataNode tree = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        tree.appendChild(new IIOMetadataNode("UnknownChunks")).appendChild(chunk);
        metadata.mergeTree(tree.getNodeName(), tree);
        return metadata;
    }
}
