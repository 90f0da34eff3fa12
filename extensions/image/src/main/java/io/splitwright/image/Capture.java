package io.splitwright.image;

import static com.drew.metadata.exif.ExifDirectoryBase.TAG_DATETIME_DIGITIZED;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_DATETIME_ORIGINAL;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_LENS_MODEL;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_MAKE;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_MODEL;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_SUBSECOND_TIME_DIGITIZED;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_SUBSECOND_TIME_ORIGINAL;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_TIME_ZONE_DIGITIZED;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_TIME_ZONE_ORIGINAL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifSubIFDDirectory;
import com.drew.metadata.exif.GpsDirectory;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * When, with what and where a picture was taken. What its EXIF lacks, or holds as nonsense, is empty.
 *
 * @param time on the camera's clock, or else when the picture was scanned; never when its file was changed
 * @param offset of that clock from UTC, which older cameras do not record
 */
public record Capture(
        Optional<LocalDateTime> time,
        Optional<ZoneOffset> offset,
        Optional<String> make,
        Optional<String> model,
        Optional<String> lens,
        Optional<GeoPosition> position) {

    /** The moment, if both the time and its offset are known. No zone is guessed. */
    public Optional<Instant> instant() {
        return time.flatMap(local -> offset.map(local::toInstant));
    }

    /** The make and the model as one name, such as {@code Apple iPhone 15}, with no make said twice. */
    public Optional<String> camera() {
        if (make.isEmpty() || model.isEmpty()) {
            return model.or(() -> make);
        }
        String brand = make.get().split(" ", 2)[0].toLowerCase(Locale.ROOT);
        return model.map(name -> name.toLowerCase(Locale.ROOT).startsWith(brand) ? name : make.get() + " " + name);
    }

    static Capture of(byte[] exif) {
        Metadata metadata = Exif.read(exif);
        List<Directory> tags = new ArrayList<>(metadata.getDirectoriesOfType(ExifIFD0Directory.class));
        tags.addAll(metadata.getDirectoriesOfType(ExifSubIFDDirectory.class));
        Optional<LocalDateTime> taken = time(tags, TAG_DATETIME_ORIGINAL, TAG_SUBSECOND_TIME_ORIGINAL);
        return new Capture(
                taken.or(() -> time(tags, TAG_DATETIME_DIGITIZED, TAG_SUBSECOND_TIME_DIGITIZED)),
                parse(text(tags, taken.isPresent() ? TAG_TIME_ZONE_ORIGINAL : TAG_TIME_ZONE_DIGITIZED), ZoneOffset::of),
                text(tags, TAG_MAKE),
                text(tags, TAG_MODEL),
                text(tags, TAG_LENS_MODEL),
                Optional.ofNullable(metadata.getFirstDirectoryOfType(GpsDirectory.class))
                        .flatMap(GeoPosition::of));
    }

    /** The library's own parser is lenient: it makes a date in the year 2 BC of the zeros that an unset clock writes. */
    private static Optional<LocalDateTime> time(List<Directory> tags, int tag, int fractionTag) {
        int nanos = text(tags, fractionTag)
                .filter(digits -> digits.matches("\\d+"))
                .map(digits -> Integer.parseInt((digits + "00000000").substring(0, 9)))
                .orElse(0);
        Optional<String> iso = text(tags, tag)
                .map(time -> time.replaceFirst("^(\\d{4})\\D(\\d\\d)\\D(\\d\\d)[ T]([\\d:]{5,8}).*", "$1-$2-$3T$4"));
        return parse(iso, LocalDateTime::parse).map(time -> time.withNano(nanos));
    }

    private static <T> Optional<T> parse(Optional<String> text, Function<String, T> parser) {
        try {
            return text.map(parser);
        } catch (DateTimeException nonsense) {
            return Optional.empty();
        }
    }

    /** EXIF asks for ASCII. Writers use UTF-8 or Latin-1 all the same, and the library the platform's charset. */
    private static Optional<String> text(List<Directory> tags, int tag) {
        return tags.stream()
                .map(directory -> directory.getStringValue(tag))
                .filter(Objects::nonNull)
                .map(value -> value.toString(value.toString(UTF_8).contains("\ufffd") ? ISO_8859_1 : UTF_8))
                .map(String::trim)
                .filter(text -> !text.isEmpty())
                .findFirst();
    }
}
