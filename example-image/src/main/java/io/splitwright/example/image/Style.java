package io.splitwright.example.image;

import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import io.splitwright.image.ImageOptions;
import io.splitwright.image.Images;
import java.awt.image.BufferedImage;
import org.apache.hadoop.conf.Configuration;

/** What the converted images are to be like. An option such as {@code --fit} reaches the tasks as {@code convert.fit}. */
record Style(
        ImageFormat format, int width, int height, boolean crop, boolean gray, boolean stretch, ImageOptions options) {
    static Style of(Configuration conf) {
        String ending = conf.get("convert.format", "bmp");
        ImageFormat format = ImageFormat.ofName("." + ending).orElse(ImageFormat.WEBP);
        int fit = conf.getInt("convert.fit", Integer.MAX_VALUE);
        String crop = conf.get("convert.crop");
        require(format != ImageFormat.WEBP, "The format must be bmp, png, jpg or tiff, not " + ending + ".");
        require(fit >= 1, "The size to fit must be 1 pixel or more, not " + fit + ".");
        require(crop == null || fit == Integer.MAX_VALUE, "Give --fit or --crop, not both.");
        require(
                crop == null || crop.matches("[1-9]\\d{0,4}(x[1-9]\\d{0,4})?"),
                "The size to crop to must be like 224 or 640x480, not " + crop + ".");
        String[] sides = (crop == null ? "" + fit : crop).split("x", -1);
        int width = Integer.parseInt(sides[0]);
        int height = Integer.parseInt(sides[sides.length - 1]);
        boolean gray = conf.getBoolean("convert.grayscale", false);
        boolean stretch = conf.getBoolean("convert.stretch", false);
        return new Style(format, width, height, crop != null, gray, stretch, ImageOptions.of(conf));
    }

    EncodedImage apply(EncodedImage image, int page) {
        if (width == Integer.MAX_VALUE && !gray && !stretch) {
            boolean onlyCopyKeepsBands = image.extraBands() > 0 && image.pages() == 1 && image.format() == format;
            return onlyCopyKeepsBands ? image : image.convertPage(page, format, options);
        }
        BufferedImage picture =
                crop ? image.decodePageToFill(page, width, height) : image.decodePageToFit(page, width, height);
        picture = stretch ? Images.stretch(picture) : picture;
        return EncodedImage.encode(gray ? Images.grayscale(picture) : picture, format, options);
    }

    /** All that shapes a result, as it would be typed. */
    String words() {
        String size = crop ? " --crop " + width + "x" + height : width < Integer.MAX_VALUE ? " --fit " + width : "";
        String quality = format == ImageFormat.JPEG ? " at quality " + options.jpegQuality() : "";
        return "--format " + format.extension() + quality + size + (gray ? " --grayscale" : "")
                + (stretch ? " --stretch" : "");
    }

    static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
