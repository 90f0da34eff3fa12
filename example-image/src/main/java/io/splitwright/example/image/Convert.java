package io.splitwright.example.image;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import io.splitwright.image.ResultNames;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Output;
import io.splitwright.runtime.StepContext;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Converts each image where it is read, so nothing is shuffled. */
@FormatJob
class Convert {
    private final Style style;
    private final ResultNames names;

    Convert(Configuration conf) {
        style = Style.of(conf);
        names = new ResultNames(conf.get("convert.clashes", ""), style.format());
    }

    /** Several pages are given one at a time, so that they are never on the heap together. */
    @MapStep
    Iterable<Photo> convert(Photo photo, Output<Row> manifest, StepContext context) {
        if (photo.image().format() == ImageFormat.TIFF
                && ImageFormat.ofName(photo.path()).isEmpty()) {
            throw new BadRecordException("it is a camera's raw file or the like, which is not read; export it as TIFF");
        }
        int pages = photo.image().pages();
        return pages == 1
                ? List.of(convertPage(photo, 0, manifest, context))
                : () -> IntStream.range(0, pages)
                        .mapToObj(page -> convertPage(photo, page, manifest, context))
                        .iterator();
    }

    private Photo convertPage(Photo photo, int page, Output<Row> manifest, StepContext context) {
        EncodedImage image = photo.image();
        EncodedImage result;
        try {
            result = style.apply(image, page);
        } catch (BadRecordException e) {
            String reason = String.valueOf(e.getMessage()).replace("call Images.stretch first", "add --stretch");
            throw new BadRecordException((image.pages() > 1 ? "page " + (page + 1) + ": " : "") + reason, e);
        }
        if (page == image.pages() - 1) {
            context.count("pixels", (long) image.width() * image.height());
            context.count("further TIFF page(s) written, as NAME.page-2 and so on", page);
            int renamed = names.keepsExtension(photo.path()) ? 1 : 0;
            int lostBands = image.extraBands() > result.extraBands() ? 1 : 0;
            context.count("animation(s) gave only the first frame", image.isAnimated() ? 1 : 0);
            context.count("image(s) kept the old extension too, so that no name is shared", renamed);
            context.count("image(s) had further bands, such as infrared, left out", lostBands);
        }
        String name = names.of(photo.path(), page);
        manifest.write(Row.of(photo, page, name, result));
        return new Photo(name, result);
    }
}
