package io.splitwright.example.image;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.image.EncodedImage;
import java.time.LocalDateTime;
import java.util.Optional;

/** A line of the manifest. A spreadsheet takes no name in it for a formula. */
@DelimitedInput(spreadsheet = true)
public record Row(
        String source,
        String result,
        int sourceWidth,
        int sourceHeight,
        int sourceBytes,
        int width,
        int height,
        int bytes,
        Optional<LocalDateTime> captured) {

    static Row of(Photo source, int page, String name, EncodedImage result) {
        EncodedImage image = source.image();
        int read = image.bytes().length;
        int written = result.bytes().length;
        Optional<LocalDateTime> time = image.capture().time();
        int width = image.width(page);
        int height = image.height(page);
        return new Row(source.path(), name, width, height, read, result.width(), result.height(), written, time);
    }
}
