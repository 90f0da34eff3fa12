package io.splitwright.runtime.format.framing.lengths;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;

/** Records of one size, cut by arithmetic. Its options need {@link FileShape#withTrueOffsets}. */
public final class FixedLengthFramer implements Framer {
    private final int size;

    public FixedLengthFramer(int size) {
        if (size < 1) {
            throw new IllegalArgumentException("A record needs at least one byte: " + size);
        }
        this.size = size;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (in.frameNext(0, size, 0)) {
            return true;
        }
        if (in.isOverlong()) {
            throw new FramingException("the file ends within a record of " + size + " bytes");
        }
        int left = in.available();
        in.frame(in.position(), in.limit(), in.limit());
        throw new BadRecordException("the file ends after " + left + " of this record's " + size + " bytes. Either it"
                + " is cut off, or the declared sizes of the record and the file's header are not the file's");
    }

    @Override
    public int fixedSize() {
        return size;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        // From the byte before, so that a cut within a partial last record leaves the window at the end of the file.
        in.seek(cut - 1);
        int rest = 1 + Math.floorMod(first - cut, size);
        in.moveTo(in.require(rest) ? in.position() + rest : in.limit());
        return true;
    }
}
