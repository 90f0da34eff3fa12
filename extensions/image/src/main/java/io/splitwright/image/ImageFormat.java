package io.splitwright.image;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The formats that can be read. All but WebP can be written too. */
public enum ImageFormat {
    JPEG("\\xff\\xd8\\xff", "jpg", "jpeg", "jpe", "jfif"),
    PNG("\\x89PNG", "png", "apng"),
    // Two letters start many a text, so the size of the second header is part of the signature.
    BMP("BM.{12}[\\x0c-\\x7c]\\x00{3}", "bmp", "dib"),
    GIF("GIF8[79]a", "gif"),
    TIFF("II[*+]\\x00|MM\\x00[*+]", "tiff", "tif"),
    WEBP("RIFF.{4}WEBP", "webp");

    private static final int LONGEST_SIGNATURE = 18;

    private final Pattern signature;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    ImageFormat(String signature, String... extensions) {
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
        this.extensions = List.of(extensions);
    }

    /** The format that a name ends in, in any letter case. */
    public static Optional<ImageFormat> ofName(String path) {
        String name = path.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.extensions.stream().anyMatch(extension -> name.endsWith("." + extension)))
                .findFirst();
    }

    /** The format that a file's first bytes announce. */
    public static Optional<ImageFormat> ofContent(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, LONGEST_SIGNATURE), StandardCharsets.ISO_8859_1);
        return Arrays.stream(values())
                .filter(format -> format.signature.matcher(start).lookingAt())
                .findFirst();
    }

    /** The usual ending of a name, without its dot. */
    public String extension() {
        return extensions.get(0);
    }
}
