package io.splitwright.runtime.reject;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A rejected record as a line of JSON. {@code RejectedRecord} reads the fields back, in this order. */
final class JsonLine {
    /** The bytes are kept exactly, in Base64. This many of them are also shown as text, for people. */
    private static final int PREVIEW_BYTES = 1024;

    private JsonLine() {}

    static void write(OutputStream out, Origin origin, @Nullable GivenRecord given, String reason) throws IOException {
        StringBuilder line = new StringBuilder("{\"file\":");
        quote(line, origin.file());
        line.append(",\"offset\":").append(origin.offset()).append(",\"reason\":");
        quote(line, reason);
        if (given != null) {
            line.append(",\"type\":");
            quote(line, given.type());
            line.append(",\"form\":\"")
                    .append(given.inLayout() ? "layout" : "json")
                    .append('"');
        }
        byte[] bytes = given == null ? origin.bytes() : given.bytes();
        if (bytes != null) {
            line.append(",\"preview\":");
            quote(line, new String(bytes, 0, Math.min(bytes.length, PREVIEW_BYTES), UTF_8));
            line.append(",\"bytes\":\"")
                    .append(Base64.getEncoder().encodeToString(bytes))
                    .append('"');
        }
        out.write(line.append("}\n").toString().getBytes(UTF_8));
    }

    static void quote(StringBuilder line, String text) {
        line.append('"');
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                line.append('\\').append((char) c);
            } else if (needsEscape(c)) {
                line.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                line.appendCodePoint(c);
            }
        });
        line.append('"');
    }

    /** What some reader takes for a line end, what a terminal acts on, and what UTF-8 cannot hold. */
    private static boolean needsEscape(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.CONTROL
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || type == Character.SURROGATE;
    }
}
