package io.splitwright.formats;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** TensorFlow's records: a length of 8 bytes, its checksum, the payload, and the payload's checksum. */
public final class TfRecordFraming implements Framing.Splittable {
    public TfRecordFraming() {}

    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.order(LITTLE_ENDIAN).getInt(8) == checksum(bytes.slice(0, 8));
    }

    @Override
    public Frame measure(ByteBuffer bytes) throws IOException {
        if (!looksLikeStart(bytes)) {
            throw new IOException("the length does not match its checksum");
        }
        return new Frame(12, bytes.order(LITTLE_ENDIAN).getLong(0), 4);
    }

    @Override
    public void verify(ByteBuffer frame) throws IOException {
        int end = frame.limit() - 4;
        if (frame.order(LITTLE_ENDIAN).getInt(end) != checksum(frame.slice(12, end - 12))) {
            throw new IOException("the payload does not match its checksum");
        }
    }

    @Override
    public void write(byte[] payload, OutputStream out) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(payload.length + 16).order(LITTLE_ENDIAN);
        frame.putLong(payload.length).putInt(checksum(frame.slice(0, 8)));
        frame.put(payload).putInt(checksum(ByteBuffer.wrap(payload)));
        out.write(frame.array());
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return Integer.rotateRight((int) crc.getValue(), 15) + 0xa282ead8;
    }
}
