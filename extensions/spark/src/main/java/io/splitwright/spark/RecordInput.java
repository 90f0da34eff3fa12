package io.splitwright.spark;

import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import org.apache.spark.serializer.DeserializationStream;
import scala.reflect.ClassTag;

/** Reads what a {@link RecordOutput} wrote. */
final class RecordInput extends DeserializationStream {
    private final ObjectInputStream objects;

    RecordInput(InputStream in, StandIns standIns, ClassLoader loader) {
        objects = Undeclared.get(() -> new Resolving(in, standIns, loader));
    }

    @Override
    @SuppressWarnings("unchecked") // Spark reads with the type that it wrote with.
    public <T> T readObject(ClassTag<T> tag) {
        return (T) Undeclared.get(objects::readObject);
    }

    @Override
    public void close() {
        Undeclared.run(objects::close);
    }

    private static final class Resolving extends ObjectInputStream {
        private final StandIns standIns;
        private final ClassLoader loader;

        Resolving(InputStream in, StandIns standIns, ClassLoader loader) throws IOException {
            super(in);
            this.standIns = standIns;
            this.loader = loader;
            enableResolveObject(true);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
            try {
                return Class.forName(description.getName(), false, loader);
            } catch (ClassNotFoundException e) {
                // No class loader knows the primitive types.
                return super.resolveClass(description);
            }
        }

        @Override
        protected Object resolveObject(Object object) throws IOException {
            return standIns.resolve(object);
        }
    }
}
