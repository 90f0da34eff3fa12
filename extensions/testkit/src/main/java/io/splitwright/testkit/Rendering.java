package io.splitwright.testkit;

import io.splitwright.runtime.FileContent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes any value as one line of text, by content. A record's own {@code equals} and {@code toString} will not do:
 * they take an array by its identity.
 */
enum Rendering {
    /** Two values have the same text only if they have the same content. */
    EXACT,
    /** The same, except that decimals count by value: a layout with a fixed scale reads 1.5 back as 1.50. */
    BY_VALUE,
    /** For people: long texts, lists and bytes are cut short. */
    SHORT;

    private static final int SHORT_TEXT = 200;
    private static final int SHORT_LIST = 32;

    String of(@Nullable Object value) throws IOException {
        StringBuilder out = new StringBuilder();
        append(value, out, new ArrayList<>());
        return out.toString();
    }

    private void append(@Nullable Object value, StringBuilder out, List<Object> parents) throws IOException {
        if (value instanceof BigDecimal decimal && this == BY_VALUE) {
            out.append(decimal.stripTrailingZeros());
        } else if (value == null
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof LongWritable) {
            out.append(value);
        } else if (value instanceof Enum<?> constant) {
            out.append(constant.name());
        } else if (value instanceof CharSequence || value instanceof Character) {
            appendText(value.toString(), out);
        } else if (value instanceof Text text) {
            appendText(text.toString(), out);
            if (text.toString().indexOf('\uFFFD') >= 0) {
                appendBytes(text.copyBytes(), out);
            }
        } else if (value instanceof byte[] bytes) {
            appendBytes(bytes, out);
        } else if (value instanceof BytesWritable bytes) {
            appendBytes(bytes.copyBytes(), out);
        } else if (value instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.duplicate().get(bytes);
            appendBytes(bytes, out);
        } else if (parents.stream().anyMatch(parent -> parent == value)) {
            out.append("(cycle)");
        } else {
            parents.add(value);
            appendComposite(value, out, parents);
            parents.remove(parents.size() - 1);
        }
    }

    private void appendComposite(Object value, StringBuilder out, List<Object> parents) throws IOException {
        if (value instanceof Optional<?> optional) {
            appendAll(optional.stream().toList(), out.append("Optional"), parents);
        } else if (value instanceof Set<?> set) {
            appendUnordered(set, out, parents);
        } else if (value instanceof Collection<?> items) {
            appendAll(items, out, parents);
        } else if (value instanceof Map<?, ?> map) {
            appendUnordered(map.entrySet(), out, parents);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            append(entry.getKey(), out, parents);
            append(entry.getValue(), out.append('='), parents);
        } else if (value.getClass().isArray()) {
            appendAll(
                    IntStream.range(0, Array.getLength(value))
                            .mapToObj(i -> Array.get(value, i))
                            .toList(),
                    out,
                    parents);
        } else if (value instanceof FileContent content) {
            out.append("file of ").append(content.size()).append(" bytes");
            if (this != SHORT) {
                try (InputStream in = content.open()) {
                    out.append(' ').append(MD5Hash.digest(in));
                }
            }
        } else if (value instanceof BufferedImage image) {
            out.append(image.getWidth()).append('x').append(image.getHeight()).append(" image");
            if (this != SHORT) {
                out.append(' ').append(PixelHash.hash(image));
            }
        } else {
            appendObject(value, out, parents);
        }
    }

    private void appendObject(Object value, StringBuilder out, List<Object> parents) throws IOException {
        Shape shape = Shape.of(value.getClass());
        if (this == SHORT && shape.printsItself() && !(value instanceof Record)) {
            appendEscaped(value.toString(), out);
        } else if (value instanceof Writable writable) {
            appendBytes(WritableUtils.toByteArray(writable), out);
        } else if (shape.isValue()) {
            out.append(value).append('#').append(value.hashCode());
        } else {
            out.append(value.getClass().getSimpleName()).append('[');
            String separator = "";
            for (Field field : shape.fields()) {
                append(
                        Shape.read(field, value),
                        out.append(separator).append(field.getName()).append('='),
                        parents);
                separator = ", ";
            }
            out.append(']');
        }
    }

    private void appendAll(Collection<?> items, StringBuilder out, List<Object> parents) throws IOException {
        out.append('[');
        int count = 0;
        for (Object item : items) {
            if (this == SHORT && count == SHORT_LIST) {
                out.append(", ... ").append(items.size()).append(" in all");
                break;
            }
            append(item, out.append(count++ == 0 ? "" : ", "), parents);
        }
        out.append(']');
    }

    private void appendUnordered(Collection<?> items, StringBuilder out, List<Object> parents) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Object item : items) {
            StringBuilder text = new StringBuilder();
            append(item, text, parents);
            texts.add(text.toString());
        }
        Collections.sort(texts);
        out.append(texts);
    }

    private void appendText(String text, StringBuilder out) {
        appendEscaped(text, out.append('"'));
        out.append('"');
    }

    /** Escapes control characters too, so that a file's content cannot steer the terminal that shows it. */
    private void appendEscaped(String text, StringBuilder out) {
        int end = this == SHORT ? Math.min(text.length(), SHORT_TEXT) : text.length();
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            int named = "\"\\\n\r\t".indexOf(c);
            if (named >= 0) {
                out.append('\\').append("\"\\nrt".charAt(named));
            } else if (Character.isISOControl(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
        }
        if (end < text.length()) {
            out.append("... ").append(text.length()).append(" characters in all");
        }
    }

    private void appendBytes(byte[] bytes, StringBuilder out) {
        out.append('<').append(HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, SHORT_LIST)));
        if (bytes.length > SHORT_LIST) {
            out.append("... ").append(bytes.length).append(" bytes");
            if (this != SHORT) {
                out.append(' ').append(MD5Hash.digest(bytes));
            }
        }
        out.append('>');
    }
}
