package io.splitwright.runtime.format.framing.lengths;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.IOException;

/** Length-prefixed payloads in blocks, each block behind a prefix of the same form. A payload is written as a block. */
public final class BlockedEnvelope implements Envelope {
    private static final String ADVICE = ". Either the file is cut off or damaged, or it is not blocked as declared";

    private final PrefixEnvelope records;
    private long leftInBlock;

    public BlockedEnvelope(LengthPrefix prefix) {
        this(new PrefixEnvelope(prefix, false));
    }

    private BlockedEnvelope(PrefixEnvelope records) {
        this.records = records;
    }

    @Override
    public Envelope forSample() {
        return new BlockedEnvelope(records);
    }

    @Override
    public void readHeader(Window in) {
        restart();
    }

    @Override
    public void restart() {
        leftInBlock = 0;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        long payload = records.payloadSize(in);
        if (leftInBlock == 0) {
            leftInBlock = payload;
            in.frameNext(records.prefixSize(), 0, 0);
            return false;
        }
        if (payload > leftInBlock - records.prefixSize()) {
            throw new FramingException("a payload of " + payload + " bytes runs past the end of its block" + ADVICE);
        }
        leftInBlock -= records.prefixSize() + payload;
        return records.scan(in);
    }

    @Override
    public void checkEnd(Window in, long first) throws FramingException {
        if (leftInBlock > 0) {
            throw new FramingException("the file ends " + leftInBlock + " bytes before its last block does" + ADVICE);
        }
    }

    @Override
    public int prefixSize() {
        return 2 * records.prefixSize();
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        records.seal(out, from);
        records.seal(out, from - records.prefixSize());
    }
}
