package io.splitwright.spark;

import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import org.apache.spark.serializer.SerializationStream;
import scala.reflect.ClassTag;

/** Java's object stream, with a stand-in written for each record. */
final class RecordOutput extends SerializationStream {
    /** The stream holds on to all that it has written until it is reset. Spark's own resets as often. */
    private static final int OBJECTS_BETWEEN_RESETS = 100;

    private final ObjectOutputStream objects;
    private int sinceReset;

    RecordOutput(OutputStream out, StandIns standIns) {
        objects = Undeclared.get(() -> new Replacing(out, standIns));
    }

    @Override
    public <T> SerializationStream writeKey(T key, ClassTag<T> tag) {
        ShuffleKeys.requireStableHash(key);
        return writeObject(key, tag);
    }

    @Override
    public <T> SerializationStream writeObject(T value, ClassTag<T> tag) {
        Undeclared.run(() -> {
            objects.writeObject(value);
            if (++sinceReset == OBJECTS_BETWEEN_RESETS) {
                objects.reset();
                sinceReset = 0;
            }
        });
        return this;
    }

    @Override
    public void flush() {
        Undeclared.run(objects::flush);
    }

    @Override
    public void close() {
        Undeclared.run(objects::close);
    }

    private static final class Replacing extends ObjectOutputStream {
        private final StandIns standIns;

        Replacing(OutputStream out, StandIns standIns) throws IOException {
            super(out);
            this.standIns = standIns;
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object object) throws IOException {
            return standIns.replace(object);
        }
    }
}
