package io.splitwright.runtime.format.json;

import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells cells. The library's writer takes 10 KB of heap for each line, which makes threads wait for the collector. */
final class JsonPrinter {
    private JsonPrinter() {}

    static StringBuilder print(TableColumn column, @Nullable Object cell, StringBuilder out) {
        if (cell == null) {
            return out.append("null");
        } else if (column instanceof StructColumn<?> struct) {
            out.append('{');
            for (int i = 0; i < struct.size(); i++) {
                // The name of a component needs no escape.
                out.append(i == 0 ? "\"" : ",\"").append(struct.name(i)).append("\":");
                print(struct.member(i), ((@Nullable Object[]) cell)[i], out);
            }
            return out.append('}');
        } else if (column instanceof ArrayColumn array) {
            List<?> elements = (List<?>) cell;
            out.append('[');
            for (int i = 0; i < elements.size(); i++) {
                print(array.element(), elements.get(i), i == 0 ? out : out.append(','));
            }
            return out.append(']');
        }
        return switch (((ValueColumn) column).type()) {
            case BYTES -> text(Base64.getEncoder().encodeToString((byte[]) cell), out);
            case FLOAT, DOUBLE ->
                Double.isFinite(((Number) cell).doubleValue()) ? out.append(cell) : text(cell.toString(), out);
            case TEXT -> RecordJson.isDecimal((ValueColumn) column) ? out.append(cell) : text((String) cell, out);
            default -> out.append(cell);
        };
    }

    /** Also escapes what could steer a terminal or end a line. */
    private static StringBuilder text(String text, StringBuilder out) {
        out.append('"');
        int plain = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\' || (c >= 0x7f && (c < 0xa0 || isLineOrDirection(c)))) {
                int named = "\"\\\b\t\n\f\r".indexOf(c);
                out.append(text, plain, i).append('\\');
                out.append(
                        named >= 0
                                ? "\"\\btnfr".substring(named, named + 1)
                                : "u" + HexFormat.of().toHexDigits(c));
                plain = i + 1;
            }
        }
        return (plain == 0 ? out.append(text) : out.append(text, plain, text.length())).append('"');
    }

    private static boolean isLineOrDirection(char c) {
        return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
