package io.splitwright.processor.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.runtime.format.Sizes;
import io.splitwright.runtime.format.listing.Glob;
import java.nio.charset.Charset;
import java.util.List;
import java.util.OptionalLong;

/** Parses the strings in annotations. One that is wrong is reported, and a stand-in lets the other checks go on. */
public final class Values {
    /** The most that one array can hold. */
    private static final long LARGEST_IN_MEMORY = Integer.MAX_VALUE - 8;

    private Values() {}

    /** A size of at least one byte; nothing for the empty string. */
    public static OptionalLong size(Attributes attributes, String name, Context context) {
        return attributes.string(name).isEmpty()
                ? OptionalLong.empty()
                : size(attributes, name, Long.MAX_VALUE, context);
    }

    /** The limit on something that is held in one array. */
    public static int memoryLimit(Attributes attributes, String name, Context context) {
        return (int) size(attributes, name, LARGEST_IN_MEMORY, context).orElse(1);
    }

    private static OptionalLong size(Attributes attributes, String name, long most, Context context) {
        String text = attributes.string(name);
        String cause;
        try {
            long bytes = Sizes.parse(text);
            if (bytes >= 1 && bytes <= most) {
                return OptionalLong.of(bytes);
            }
            cause = bytes < 1 ? "it is less than one byte" : "what is held in memory must be under 2 GiB";
        } catch (IllegalArgumentException e) {
            cause = String.valueOf(e.getMessage());
        }
        context.error(attributes.site(name), Problem.BAD_SIZE, name, text, cause);
        return OptionalLong.empty();
    }

    public static Charset charset(Attributes attributes, String name, Context context) {
        String text = attributes.string(name);
        try {
            Charset charset = Charset.forName(text);
            // Throws for a charset that can only be read.
            charset.newEncoder();
            return charset;
        } catch (IllegalArgumentException | UnsupportedOperationException e) {
            context.error(attributes.site(name), Problem.UNKNOWN_CHARSET, text);
            return UTF_8;
        }
    }

    static List<String> globs(Attributes attributes, String name, Context context) {
        List<String> patterns = attributes.list(name, String.class);
        for (String pattern : patterns) {
            try {
                Glob.compile(pattern);
            } catch (IllegalArgumentException e) {
                context.error(attributes.site(name), Problem.BAD_GLOB, pattern, String.valueOf(e.getMessage()));
            }
        }
        return patterns;
    }
}
