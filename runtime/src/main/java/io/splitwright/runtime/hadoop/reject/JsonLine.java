package io.splitwright.runtime.hadoop.reject;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.rejected.KeptLine;
import io.splitwright.runtime.format.scan.Origin;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A rejected record as a line of JSON. */
public final class JsonLine {
    /** The bytes are kept exactly, in Base64. This many of them are also shown as text, for people. */
    private static final int PREVIEW_BYTES = 1024;

    /** What the library leaves as it is: half a surrogate pair, which UTF-8 cannot hold, and DEL. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cs}\\x7f]");

    private JsonLine() {}

    /** For a record that was read. {@code above} is that of the line before. */
    public static void write(OutputStream out, Origin origin, @Nullable Origin above, String reason)
            throws IOException {
        write(out, origin, above, null, reason, null);
    }

    static void write(
            OutputStream out,
            Origin origin,
            @Nullable Origin above,
            @Nullable GivenRecord given,
            String reason,
            @Nullable String step)
            throws IOException {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("file", origin.file());
        line.put("offset", origin.offset());
        line.put("reason", reason);
        if (step != null) {
            line.put("step", step);
        }
        if (given != null) {
            line.put("type", given.type());
            line.put("form", given.inLayout() ? "layout" : "json");
        }
        byte[] bytes = given == null ? origin.bytes() : given.bytes();
        if (bytes != null) {
            line.put("preview", new String(bytes, 0, Math.min(bytes.length, PREVIEW_BYTES), UTF_8));
            line.put("bytes", Base64.getEncoder().encodeToString(bytes));
        }
        if (given == null) {
            KeptLine.describe(origin, above, line);
        }
        out.write((of(line) + "\n").getBytes(UTF_8));
    }

    static Optional<RejectedRecord> read(String line) {
        return KeptLine.parse(line, null)
                .map(kept -> new RejectedRecord(
                        kept.origin().file(),
                        kept.origin().offset(),
                        kept.reason(),
                        Objects.requireNonNullElse(kept.origin().bytes(), new byte[0]),
                        kept.type()));
    }

    /** Maps, lists, strings, numbers and booleans, on one line. */
    static String of(@Nullable Object value) {
        return UNPRINTABLE
                .matcher(JsonWriter.string(value))
                .replaceAll(match ->
                        "\\\\u" + HexFormat.of().toHexDigits(match.group().charAt(0)));
    }
}
