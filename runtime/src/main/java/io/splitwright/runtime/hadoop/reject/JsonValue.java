package io.splitwright.runtime.hadoop.reject;

import io.splitwright.runtime.FileContent;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value as JSON, for a rejected record that no layout can write. */
public final class JsonValue {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?(E[-+]?\\d+)?");

    private JsonValue() {}

    public static String of(@Nullable Object value) throws IOException {
        try {
            return JsonLine.of(plain(value));
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
            throw new IOException("Cannot keep the record that a step rejected: " + e, e);
        }
    }

    private static @Nullable Object plain(@Nullable Object value) throws ReflectiveOperationException {
        if (value == null
                || value instanceof Boolean
                || (value instanceof Number && NUMBER.matcher(value.toString()).matches())) {
            return value;
        } else if (value instanceof Optional<?> optional) {
            return plain(optional.orElse(null));
        } else if (value instanceof byte[] bytes) {
            return Base64.getEncoder().encodeToString(bytes);
        } else if (value instanceof FileContent content) {
            return content.location();
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Record) {
            return components(value);
        } else if (value instanceof List<?> list) {
            return elements(list);
        } else if (value.getClass().isArray()) {
            return elements(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        }
        return value.toString();
    }

    private static List<@Nullable Object> elements(List<?> elements) throws ReflectiveOperationException {
        List<@Nullable Object> plain = new ArrayList<>();
        for (Object element : elements) {
            plain.add(plain(element));
        }
        return plain;
    }

    private static Map<String, @Nullable Object> components(Object record) throws ReflectiveOperationException {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            plain.put(component.getName(), plain(accessor.invoke(record)));
        }
        return plain;
    }
}
