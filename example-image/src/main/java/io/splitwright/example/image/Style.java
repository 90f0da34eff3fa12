package io.splitwright.example.image;

import io.splitwright.image.ImageFormat;
import io.splitwright.image.ImageOptions;
import org.apache.hadoop.conf.Configuration;

/**
 * What the converted images are to be like. It reaches the tasks as job settings.
 *
 * @param fit the longest side, in pixels
 */
record Style(ImageFormat format, int fit, boolean grayscale, boolean stretch, ImageOptions options) {
    static final String FORMAT = "convert.format";
    static final String FIT = "convert.fit";
    static final String GRAYSCALE = "convert.grayscale";
    static final String STRETCH = "convert.stretch";

    static Style of(Configuration conf) {
        String ending = conf.get(FORMAT, "bmp");
        ImageFormat format = ImageFormat.ofName("." + ending)
                .filter(known -> known != ImageFormat.WEBP)
                .orElseThrow(() ->
                        new IllegalArgumentException("The format must be bmp, png, jpg or tiff, not " + ending + "."));
        int fit = conf.getInt(FIT, Integer.MAX_VALUE);
        if (fit < 1) {
            throw new IllegalArgumentException("The size to fit must be 1 pixel or more, not " + fit + ".");
        }
        return new Style(
                format, fit, conf.getBoolean(GRAYSCALE, false), conf.getBoolean(STRETCH, false), ImageOptions.of(conf));
    }

    boolean keepsPixels() {
        return fit == Integer.MAX_VALUE && !grayscale && !stretch;
    }
}
