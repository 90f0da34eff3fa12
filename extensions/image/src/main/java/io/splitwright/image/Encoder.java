package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.UnaryOperator;
import javax.imageio.IIOImage;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes an image of any type with the JDK's writers, after bringing it to a type that the format can hold. */
final class Encoder {
    private static final int LONGEST_JPEG_SIDE = 65_500;
    private static final int LONGEST_GIF_SIDE = 65_535;
    /** From here on, halving the resolution of the colors would lose more than the quantization does. */
    private static final double HIGH_QUALITY = 0.9;

    private static final int ICON_PIXELS = 16 * 16;

    private Encoder() {}

    /** Sets up a writer for one image, and gives the metadata to write. */
    interface Tuning {
        IIOMetadata apply(ImageWriteParam param, IIOMetadata metadata) throws IOException;
    }

    static byte[] encode(BufferedImage image, ImageFormat format, ImageOptions options) {
        Aspect aspect = Aspect.of(image);
        return PixelBudget.working(image, () -> switch (format) {
            case PNG ->
                write(
                        format,
                        lossless(image, DeepPixels::inSixteenBits),
                        (param, metadata) -> describePng(metadata, aspect));
            case TIFF -> TiffWriting.write(lossless(image, DeepPixels::forTiff), aspect);
            case BMP ->
                isGray(image)
                        ? BmpFile.withAspect(write(format, image, (param, metadata) -> metadata), aspect)
                        : BmpFile.of(Picture.of(image).narrowed(), aspect);
            case JPEG ->
                write(
                        format,
                        opaque(within(LONGEST_JPEG_SIDE, format, image)),
                        (param, metadata) -> tuneJpeg(param, metadata, jpegQuality(image, options), aspect));
            case GIF ->
                GifDecoder.withAspect(
                        write(
                                format,
                                Palette.reduce(Picture.of(within(LONGEST_GIF_SIDE, format, image))
                                        .narrowed()),
                                Encoder::tuneGif),
                        aspect);
            case WEBP ->
                throw new BadRecordException("WebP cannot be written; end the name in .png, .jpg, .bmp, .gif or .tiff");
        });
    }

    static byte[] write(ImageFormat format, BufferedImage image, Tuning tuning) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriter writer = ImageIoPlugins.jdkWriter(format).createWriterInstance();
            try {
                ImageWriteParam param = writer.getDefaultWriteParam();
                IIOMetadata metadata =
                        tuning.apply(param, writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param));
                writer.setOutput(out);
                // The GIF writer's default metadata has a palette that is not the image's.
                writer.write(
                        format == ImageFormat.TIFF ? TiffWriting.littleEndian(writer, param) : null,
                        new IIOImage(image, null, format == ImageFormat.GIF ? null : metadata),
                        param);
            } finally {
                writer.dispose();
            }
        } catch (IOException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            } else if (String.valueOf(e.getMessage()).contains("No memory left")) {
                throw new OutOfMemoryError(e.getMessage()); // How ImageIO's memory cache reports it.
            }
            throw new BadRecordException("the image cannot be written as " + format + ": " + e.getMessage(), e);
        }
        return bytes.toByteArray();
    }

    /** Adds the shape of the pixels. */
    static IIOMetadata describePng(IIOMetadata metadata, Aspect aspect) throws IOException {
        if (!aspect.isSquare()) {
            IIOMetadataNode density = new IIOMetadataNode("pHYs");
            density.setAttribute("pixelsPerUnitXAxis", Integer.toString(aspect.across()));
            density.setAttribute("pixelsPerUnitYAxis", Integer.toString(aspect.down()));
            density.setAttribute("unitSpecifier", "unknown");
            IIOMetadataNode tree = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
            tree.appendChild(density);
            metadata.mergeTree(tree.getNodeName(), tree);
        }
        return metadata;
    }

    /** For PNG and TIFF, where gray stays gray and deep samples stay deep. */
    private static BufferedImage lossless(BufferedImage image, UnaryOperator<DeepPixels> holdable) {
        if (DeepPixels.isDeep(image)) {
            return holdable.apply(DeepPixels.of(image, null)).toImage();
        }
        return ExactPng.hasPlainSamples(image) && isWhole(image)
                ? image
                : Srgb.of(image).toImage();
    }

    private static boolean isWhole(BufferedImage image) {
        return image.getRaster().getParent() == null;
    }

    private static boolean isGray(BufferedImage image) {
        return image.getType() == BufferedImage.TYPE_BYTE_GRAY && isWhole(image);
    }

    private static BufferedImage opaque(BufferedImage image) {
        return isGray(image) ? image : Picture.of(image).narrowed().overWhite().toImage();
    }

    private static BufferedImage within(int longestSide, ImageFormat format, BufferedImage image) {
        if (Math.max(image.getWidth(), image.getHeight()) > longestSide) {
            throw new BadRecordException("the image is " + Size.of(image) + ", and no side of a " + format
                    + " can be over " + longestSide + "; write it as PNG or TIFF");
        }
        return image;
    }

    private static IIOMetadata tuneGif(ImageWriteParam param, IIOMetadata metadata) {
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        return metadata;
    }

    /** In an icon each pixel shows, and the file is mostly tables, so quantizing it would spoil much and save little. */
    private static double jpegQuality(BufferedImage image, ImageOptions options) {
        return options.jpegQuality() >= HIGH_QUALITY && Size.of(image).pixels() <= ICON_PIXELS
                ? 1
                : options.jpegQuality();
    }

    private static IIOMetadata tuneJpeg(ImageWriteParam param, IIOMetadata metadata, double quality, Aspect aspect)
            throws IOException {
        param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        param.setCompressionQuality((float) quality);
        IIOMetadataNode tree = Nodes.tree(metadata);
        if (quality >= HIGH_QUALITY) {
            IIOMetadataNode brightness = Nodes.first(tree, "componentSpec");
            brightness.setAttribute("HsamplingFactor", "1");
            brightness.setAttribute("VsamplingFactor", "1");
        }
        if (!aspect.isSquare()) {
            IIOMetadataNode header = Nodes.first(tree, "app0JFIF");
            header.setAttribute("Xdensity", Integer.toString(aspect.across()));
            header.setAttribute("Ydensity", Integer.toString(aspect.down()));
        }
        metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
        return metadata;
    }
}
