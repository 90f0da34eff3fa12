package io.splitwright.example.image;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.image.EncodedImage;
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
    static final String FURTHER_PAGES = "further pages";
    static final String RENAMED = "kept their extension";

    private final Style style;

    Convert(Configuration conf) {
        style = Style.of(conf);
    }

    @MapStep
    Photo measure(Photo photo, StepContext context) {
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
            BufferedImage picture = photo.image().decodePageToFit(page, style.fit(), style.fit());
            EncodedImage result = EncodedImage.encode(
                    style.grayscale() ? Images.grayscale(picture) : picture, style.format(), style.options());
            context.count(ANIMATIONS, photo.image().isAnimated() ? 1 : 0);
            context.count(FURTHER_PAGES, page > 0 ? 1 : 0);
            context.count(RENAMED, page == 0 && names.keepsExtension(photo) ? 1 : 0);
            return Stream.of(new Photo(names.of(photo, page), result));
        } catch (BadRecordException e) {
            context.reject(photo, (photo.image().pages() > 1 ? "page " + (page + 1) + ": " : "") + e.getMessage());
            return Stream.empty();
        }
    }
}
