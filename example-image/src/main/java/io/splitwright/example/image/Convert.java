package io.splitwright.example.image;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import io.splitwright.image.Images;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.StepContext;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Converts images. They cross the shuffle still encoded, and those whose new names could clash meet in one group. */
@FormatJob
class Convert {
    static final String PIXELS = "pixels";
    static final String ANIMATIONS = "animations";
    static final String EXTRA_BANDS = "lost extra bands";
    static final String FURTHER_PAGES = "further pages";
    static final String RENAMED = "kept their extension";

    private final Style style;

    Convert(Configuration conf) {
        style = Style.of(conf);
    }

    @MapStep
    Photo measure(Photo photo, StepContext context) {
        if (photo.image().format() == ImageFormat.TIFF
                && ImageFormat.ofName(photo.path()).isEmpty()) {
            // Only its previews would decode.
            throw new BadRecordException("it is a camera's raw file or the like, which is not read; export it as TIFF");
        }
        context.count(PIXELS, (long) photo.image().width() * photo.image().height());
        return photo;
    }

    @GroupBy
    String family(Photo photo) {
        return Names.family(photo.path());
    }

    @ReduceStep
    Stream<Photo> convert(String family, List<Photo> photos, StepContext context) {
        Names names = new Names(photos, style.format());
        return photos.stream()
                .flatMap(photo -> IntStream.range(0, photo.image().pages())
                        .boxed()
                        .flatMap(page -> convertPage(photo, page, names, context)));
    }

    private Stream<Photo> convertPage(Photo photo, int page, Names names, StepContext context) {
        try {
            EncodedImage result = restyle(photo.image(), page);
            context.count(EXTRA_BANDS, page == 0 && photo.image().extraBands() > result.extraBands() ? 1 : 0);
            context.count(ANIMATIONS, photo.image().isAnimated() ? 1 : 0);
            context.count(FURTHER_PAGES, page > 0 ? 1 : 0);
            context.count(RENAMED, page == 0 && names.keepsExtension(photo) ? 1 : 0);
            return Stream.of(new Photo(names.of(photo, page), result));
        } catch (BadRecordException e) {
            String reason = String.valueOf(e.getMessage()).replace("call Images.stretch first", "add --stretch");
            context.reject(photo, (photo.image().pages() > 1 ? "page " + (page + 1) + ": " : "") + reason);
            return Stream.empty();
        }
    }

    private EncodedImage restyle(EncodedImage image, int page) {
        if (style.keepsPixels()) {
            boolean onlyCopyKeepsBands =
                    image.extraBands() > 0 && image.pages() == 1 && image.format() == style.format();
            return onlyCopyKeepsBands ? image : image.convertPage(page, style.format(), style.options());
        }
        BufferedImage picture = image.decodePageToFit(page, style.fit(), style.fit());
        picture = style.stretch() ? Images.stretch(picture) : picture;
        picture = style.grayscale() ? Images.grayscale(picture) : picture;
        return EncodedImage.encode(picture, style.format(), style.options());
    }
}
