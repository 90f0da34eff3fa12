package io.splitwright.spark.column;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes a record apart and builds one, by reflection. */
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
        try {
            for (int i = 0; i < values.length; i++) {
                values[i] = accessors[i].invoke(record);
            }
            return values;
        } catch (ReflectiveOperationException e) {
            throw refused("could not be read", e);
        }
    }

    public Object create(@Nullable Object[] components) {
        try {
            return constructor.newInstance(components);
        } catch (ReflectiveOperationException e) {
            throw refused("refused its values", e);
        }
    }

    private IllegalArgumentException refused(String what, ReflectiveOperationException e) {
        Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
        return new IllegalArgumentException("A " + constructor.getName() + " " + what + ": " + cause, cause);
    }
}
