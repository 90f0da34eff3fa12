package io.splitwright.image;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.hadoop.HadoopSettings;
import org.apache.hadoop.conf.Configuration;

/**
 * The limit on decoding and the quality of encoding.
 *
 * @param maxPixels the most pixels that an image, or one page of it, may have
 * @param jpegQuality from 0 to 1
 */
public record ImageOptions(long maxPixels, double jpegQuality) {
    public static final Setting<Long> MAX_PIXELS = Setting.ofLong("splitwright.image.max.pixels", 1, Long.MAX_VALUE);
    public static final Setting<Double> JPEG_QUALITY = Setting.ofDouble("splitwright.image.jpeg.quality", 0, 1);

    public static final ImageOptions DEFAULTS = new ImageOptions(250_000_000, 0.9);

    public ImageOptions {
        if (maxPixels < 1 || !(jpegQuality >= 0 && jpegQuality <= 1)) {
            throw new IllegalArgumentException("maxPixels must be positive, and jpegQuality from 0 to 1");
        }
    }

    /** The defaults, overridden by the job's settings. */
    public static ImageOptions of(Configuration conf) {
        return from(new HadoopSettings(conf));
    }

    /** The same on any engine. It is no overload, since a call to one would not compile without Hadoop. */
    public static ImageOptions from(Settings settings) {
        return new ImageOptions(
                MAX_PIXELS.get(settings, DEFAULTS.maxPixels), JPEG_QUALITY.get(settings, DEFAULTS.jpegQuality));
    }
}
