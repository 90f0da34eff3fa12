package io.splitwright.image;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The tags of one page of a TIFF. */
record TiffTags(Directory directory) {
    static final int WHITE_IS_ZERO = 0;
    static final int BLACK_IS_ZERO = 1;

    private static final int PALETTE = 3;
    private static final int INKS = 5;

    boolean has(int tag) {
        return directory.getEntryById(tag) != null;
    }

    /** A tag's first value, or 0 if it is absent. */
    int number(int tag) {
        return (int) first(tag, 0);
    }

    double first(int tag, double absent) {
        double[] values = numbers(tag);
        return values.length == 0 ? absent : values[0];
    }

    /** None if the tag is absent, or holds something else. */
    double[] numbers(int tag) {
        Entry entry = directory.getEntryById(tag);
        Object value = entry == null ? null : entry.getValue();
        if (value instanceof Number single) {
            return new double[] {single.doubleValue()};
        }
        return value == null || !value.getClass().isArray()
                ? new double[0]
                : IntStream.range(0, Array.getLength(value))
                        .mapToObj(i -> Array.get(value, i))
                        .filter(Number.class::isInstance)
                        .mapToDouble(each -> ((Number) each).doubleValue())
                        .toArray();
    }

    int bands() {
        return (int) first(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    }

    /** How many of the bands are colors. They come first. */
    int colors() {
        if (!has(TIFF.TAG_PHOTOMETRIC_INTERPRETATION)) {
            int undeclared = bands() - numbers(TIFF.TAG_EXTRA_SAMPLES).length;
            return undeclared == 3 || undeclared == 4 ? undeclared : 1;
        }
        return switch (number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION)) {
            case WHITE_IS_ZERO, BLACK_IS_ZERO, PALETTE -> 1;
            case INKS -> (int) first(TIFF.TAG_NUMBER_OF_INKS, 4);
            default -> 3;
        };
    }

    /** Many writers leave out the tag for a single band of alpha. */
    OptionalInt alphaBand() {
        double[] kinds = numbers(TIFF.TAG_EXTRA_SAMPLES);
        return IntStream.range(colors(), bands())
                .filter(band -> kinds.length == 0
                        ? bands() == colors() + 1
                        : band - colors() < kinds.length
                                && (kinds[band - colors()] == 1 || kinds[band - colors()] == 2))
                .findFirst();
    }

    boolean isPremultiplied() {
        return Arrays.stream(numbers(TIFF.TAG_EXTRA_SAMPLES)).anyMatch(kind -> kind == 1);
    }

    /** The bands that are neither a color nor alpha, such as infrared. */
    int extraBands() {
        return Math.max(0, bands() - colors() - (alphaBand().isPresent() ? 1 : 0));
    }

    Aspect aspect() {
        return Aspect.ofDensity(first(TIFF.TAG_X_RESOLUTION, 0), first(TIFF.TAG_Y_RESOLUTION, 0));
    }
}
