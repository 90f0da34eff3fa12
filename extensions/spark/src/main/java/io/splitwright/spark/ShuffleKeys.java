package io.splitwright.spark;

import io.splitwright.spark.rows.RecordAccess;
import io.splitwright.spark.rows.Undeclared;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scala.Product;

/**
 * Spark sends a key to a partition by its {@code hashCode}. That of an enum or an array differs from one JVM to the
 * next, so a record that holds one would be grouped right in a test and wrongly, without a word, on a cluster.
 */
final class ShuffleKeys {
    /** The compiler makes a record's implicit {@code hashCode} final. */
    private static final ClassValue<Boolean> HASHES_ITS_COMPONENTS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Modifier.isFinal(
                    Undeclared.get(() -> type.getMethod("hashCode")).getModifiers());
        }
    };

    private ShuffleKeys() {}

    static void requireStableHash(@Nullable Object key) {
        check(key, null);
    }

    /** Outside a record, keys are left as Spark's own serializer leaves them. */
    private static void check(@Nullable Object value, @Nullable Class<?> holder) {
        if (value instanceof Record && HASHES_ITS_COMPONENTS.get(value.getClass())) {
            for (Object component : RecordAccess.of(value.getClass()).components(value)) {
                check(component, value.getClass());
            }
        } else if (value instanceof Optional<?> optional) {
            check(optional.orElse(null), holder);
        } else if (value instanceof List<?> list) {
            list.forEach(element -> check(element, holder));
        } else if (value instanceof Product tuple && tuple.getClass().getName().startsWith("scala.Tuple")) {
            for (int i = 0; i < tuple.productArity(); i++) {
                check(tuple.productElement(i), holder);
            }
        } else if (holder != null
                && value != null
                && (value instanceof Enum || value.getClass().isArray())) {
            throw new IllegalArgumentException(holder.getName() + " cannot be a key in a Spark shuffle: it holds a "
                    + value.getClass().getSimpleName() + ", whose hashCode differs between executors, so equal keys"
                    + " would not meet. Give the record a hashCode method (not final) that goes by the enum's name or"
                    + " the array's content, or group a DataFrame instead.");
        }
    }
}
