package io.splitwright.spark.rows;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes apart and builds a record that the processor has not seen. */
public final class RecordAccess {
    private static final ClassValue<RecordAccess> BY_TYPE = new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
            return new RecordAccess(type);
        }
    };

    private final Method[] accessors;
    private final Constructor<?> constructor;

    private RecordAccess(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        accessors = Arrays.stream(components).map(RecordComponent::getAccessor).toArray(Method[]::new);
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("Every record has a canonical constructor", e);
        }
        Method.setAccessible(accessors, true);
        constructor.setAccessible(true);
    }

    public static RecordAccess of(Class<?> type) {
        return BY_TYPE.get(type);
    }

    public @Nullable Object[] components(Object record) {
        @Nullable Object[] values = new Object[accessors.length];
        Arrays.setAll(values, i -> component(record, i));
        return values;
    }

    @Nullable
    Object component(Object record, int index) {
        try {
            return accessors[index].invoke(record);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    public Object create(@Nullable Object[] components) {
        try {
            return constructor.newInstance(components);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    private static RuntimeException unchecked(ReflectiveOperationException e) {
        return e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e);
    }
}
