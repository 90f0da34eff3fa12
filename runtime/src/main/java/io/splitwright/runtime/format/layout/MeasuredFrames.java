package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Measured;
import io.splitwright.runtime.format.sink.Sealer;
import java.util.function.Supplier;

/**
 * Binary records that follow each other with nothing between them. Those whose size follows from the declaration and the
 * file's header are cut by arithmetic. Any others are measured one by one, as a chain.
 *
 * @param skipped how many bytes at the start of a file are passed over unread
 * @param hasOwnLengths whether the records of one file can differ in size
 * @param longest the most bytes that the fields of such a record can take
 */
public record MeasuredFrames(long skipped, boolean hasOwnLengths, long longest) implements Frames<Measured> {
    @Override
    public Supplier<Framer> newFramers(FileShape shape, Measured decoder, Settings settings) {
        return () -> new BinaryFramer(this, decoder);
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return (out, from) -> {};
    }
}
