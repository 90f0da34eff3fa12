package io.splitwright.testkit;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * What a class offers for telling its instances apart.
 *
 * @param printsItself whether it has a {@code toString} of its own
 * @param isValue whether its {@code toString} and {@code hashCode} can stand for its content
 */
record Shape(boolean printsItself, boolean isValue, List<Field> fields) {
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            boolean prints = overrides(type, "toString");
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; level != null; level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())
                            && !Modifier.isTransient(field.getModifiers())
                            && !field.isSynthetic()) {
                        fields.add(field);
                    }
                }
            }
            fields.forEach(Field::trySetAccessible);
            boolean hashes = !type.isRecord() && overrides(type, "hashCode");
            return new Shape(prints, prints && hashes, fields);
        }
    };

    static Shape of(Class<?> type) {
        return SHAPES.get(type);
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(
                    "Values of " + owner.getClass().getName() + " cannot be compared, since their fields are closed"
                            + " to reflection. Say what to compare with comparing(...), or open their package.",
                    e);
        }
    }

    private static boolean overrides(Class<?> type, String method) {
        try {
            return type.getMethod(method).getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("Every class has " + method, e);
        }
    }
}
