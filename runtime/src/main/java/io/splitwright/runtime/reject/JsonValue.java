package io.splitwright.runtime.reject;

import io.splitwright.runtime.FileContent;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value as JSON, for a rejected record that no layout can write. */
public final class JsonValue {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?(E[-+]?\\d+)?");

    private final StringBuilder json = new StringBuilder();

    private JsonValue() {}

    public static String of(@Nullable Object value) throws IOException {
        JsonValue writer = new JsonValue();
        try {
            writer.write(value);
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
            throw new IOException("Cannot keep the record that a step rejected: " + e, e);
        }
        return writer.json.toString();
    }

    private void write(@Nullable Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof Number && NUMBER.matcher(value.toString()).matches()) {
            json.append(value);
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null));
        } else if (value instanceof byte[] bytes) {
            write(Base64.getEncoder().encodeToString(bytes));
        } else if (value instanceof FileContent content) {
            write(content.location());
        } else if (value instanceof Enum<?> constant) {
            write(constant.name());
        } else if (value instanceof Record) {
            writeComponents(value);
        } else if (value instanceof List<?> list) {
            writeElements(list);
        } else if (value.getClass().isArray()) {
            writeElements(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        } else {
            JsonLine.quote(json, value.toString());
        }
    }

    private void writeElements(List<?> elements) throws ReflectiveOperationException {
        json.append('[');
        String separator = "";
        for (Object element : elements) {
            json.append(separator);
            write(element);
            separator = ",";
        }
        json.append(']');
    }

    private void writeComponents(Object record) throws ReflectiveOperationException {
        json.append('{');
        String separator = "";
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            json.append(separator);
            write(component.getName());
            json.append(':');
            write(accessor.invoke(record));
            separator = ",";
        }
        json.append('}');
    }
}
