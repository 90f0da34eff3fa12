package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds up the size of the record at a window's position. It reads only the fields that give lengths. */
public final class Ruler {

    private final BinaryIn decoder;
    private @Nullable Window window;
    private long size;

    Ruler(BinaryIn decoder) {
        this.decoder = decoder;
    }

    /** Passes over bytes. */
    public void skip(long count) {
        size = count > Long.MAX_VALUE - size ? Long.MAX_VALUE : size + count;
    }

    /** Passes over a field, and gives the decoder that stands at it. */
    public BinaryIn field(int width) throws IOException {
        Window in = Objects.requireNonNull(window);
        if (size > in.maxRecordSize() - width) {
            throw new FramingException(
                    "a field that gives a length lies beyond the record limit of " + in.maxRecordSize()
                            + " bytes. Check the byte order, or raise maxRecordSize or the setting splitwright.record.max.size");
        }
        size += width;
        if (!in.require((int) size)) {
            throw cutOff("at least " + size);
        }
        return decoder.moveTo(in.bytes(), in.position() + (int) size - width);
    }

    Ruler restart(Window in) {
        window = in;
        size = 0;
        return this;
    }

    long size() {
        return size;
    }

    /** A damaged length looks the same as a file that is cut off, and would swallow every record after it. */
    public static FramingException cutOff(String size) {
        return new FramingException("the file ends within a record of " + size + " bytes. Either it is cut off, or a"
                + " length is damaged, or the declared fields and byte order are not the file's");
    }
}
