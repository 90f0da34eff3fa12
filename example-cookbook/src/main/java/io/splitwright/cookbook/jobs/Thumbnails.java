package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import io.splitwright.runtime.Output;
import java.time.LocalDateTime;
import java.util.Optional;

/** Makes a JPEG thumbnail of each image, and lists them in a CSV manifest. */
@FormatJob
class Thumbnails {
    @WholeFileInput(include = "*.{jpg,jpeg,png,gif,bmp,tif,tiff,webp}")
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Photo(@FilePath String path, @Content EncodedImage image) {}

    @DelimitedInput(spreadsheet = true)
    record Row(String source, String thumbnail, int width, int height, Optional<LocalDateTime> captured) {}

    @MapStep
    Photo shrink(Photo photo, Output<Row> manifest) {
        EncodedImage image = photo.image();
        EncodedImage small = EncodedImage.encode(image.decodeToFit(256, 256), ImageFormat.JPEG);
        Optional<LocalDateTime> captured = image.capture().time();
        String name = photo.path() + ".jpg";
        manifest.write(new Row(photo.path(), name, image.width(), image.height(), captured));
        return new Photo(name, small);
    }
}
