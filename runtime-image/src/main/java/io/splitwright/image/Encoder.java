package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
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

    /** Sets up a writer for one image. */
    interface Tuning {
        void apply(ImageWriteParam param, IIOMetadata metadata) throws IOException;
    }

    static byte[] encode(BufferedImage image, ImageFormat format, ImageOptions options) {
        return Heap.working(Size.of(image), () -> switch (format) {
            case PNG -> write(format, isPlain(image) ? image : Srgb.of(image).toImage(), (param, metadata) -> {});
            case TIFF -> write(format, isPlain(image) ? image : Srgb.of(image).toImage(), Encoder::tuneTiff);
            case BMP -> write(format, opaque(image), (param, metadata) -> {});
            case JPEG ->
                write(
                        format,
                        opaque(within(LONGEST_JPEG_SIDE, format, image)),
                        (param, metadata) -> tuneJpeg(param, metadata, jpegQuality(image, options)));
            case GIF ->
                write(
                        format,
                        Palette.reduce(Srgb.of(within(LONGEST_GIF_SIDE, format, image))),
                        (param, metadata) -> param.setProgressiveMode(ImageWriteParam.MODE_DISABLED));
            case WEBP ->
                throw new BadRecordException("WebP cannot be written; end the name in .png, .jpg, .bmp, .gif or .tiff");
        });
    }

    static byte[] write(ImageFormat format, BufferedImage image, Tuning tuning) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriter writer = Plugins.jdkWriter(format).createWriterInstance();
            try {
                ImageWriteParam param = writer.getDefaultWriteParam();
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
                tuning.apply(param, metadata);
                writer.setOutput(out);
                // The GIF writer's default metadata has a palette that is not the image's.
                writer.write(null, new IIOImage(image, null, format == ImageFormat.GIF ? null : metadata), param);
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

    /** Whether PNG and TIFF can take the samples as they are, so that gray stays gray and 16 bits stay 16. */
    private static boolean isPlain(BufferedImage image) {
        return ExactPng.hasPlainSamples(image) && image.getRaster().getParent() == null;
    }

    private static BufferedImage opaque(BufferedImage image) {
        return image.getType() == BufferedImage.TYPE_BYTE_GRAY && isPlain(image)
                ? image
                : Srgb.of(image).overWhite().toImage();
    }

    private static BufferedImage within(int longestSide, ImageFormat format, BufferedImage image) {
        if (Math.max(image.getWidth(), image.getHeight()) > longestSide) {
            throw new BadRecordException("the image is " + Size.of(image) + ", and no side of a " + format
                    + " can be over " + longestSide + "; write it as PNG or TIFF");
        }
        return image;
    }

    private static void tuneTiff(ImageWriteParam param, IIOMetadata metadata) {
        param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        param.setCompressionType("ZLib");
        param.setCompressionQuality(0.5f);
    }

    /** In an icon each pixel shows, and the file is mostly tables, so quantizing it would spoil much and save little. */
    private static double jpegQuality(BufferedImage image, ImageOptions options) {
        return options.jpegQuality() >= HIGH_QUALITY && Size.of(image).pixels() <= ICON_PIXELS
                ? 1
                : options.jpegQuality();
    }

    private static void tuneJpeg(ImageWriteParam param, IIOMetadata metadata, double quality) throws IOException {
        param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        param.setCompressionQuality((float) quality);
        if (quality >= HIGH_QUALITY) {
            IIOMetadataNode tree = Nodes.tree(metadata);
            IIOMetadataNode brightness = Nodes.first(tree, "componentSpec");
            brightness.setAttribute("HsamplingFactor", "1");
            brightness.setAttribute("VsamplingFactor", "1");
            metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
        }
    }
}
