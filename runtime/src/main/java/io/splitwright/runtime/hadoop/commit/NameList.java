package io.splitwright.runtime.hadoop.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.store.Directory;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableUtils;

/** The paths that one writer has taken. Each is stored as its difference from the one before, in memory as on disk. */
public final class NameList implements PathNames {
    private static final int END = -1;

    private final String writer;
    private final DataOutputBuffer encoded = new DataOutputBuffer();
    private byte[] previous = new byte[0];
    private long size;

    public NameList(String writer) {
        this.writer = writer;
    }

    public void add(String name) throws IOException {
        byte[] bytes = name.getBytes(UTF_8);
        int shared = Math.max(0, Arrays.mismatch(previous, bytes));
        WritableUtils.writeVInt(encoded, shared);
        WritableUtils.writeVInt(encoded, bytes.length - shared);
        encoded.write(bytes, shared, bytes.length - shared);
        previous = bytes;
        size++;
    }

    public long size() {
        return size;
    }

    /** Writes the list as a new file, and gives its length. */
    long save(Directory directory, String name) throws IOException {
        try (OutputStream out = directory.create(name)) {
            out.write(encoded.getData(), 0, encoded.getLength());
            out.write(END);
        }
        return encoded.getLength() + 1L;
    }

    @Override
    public void forEach(Visitor visitor) throws IOException {
        InputStream names = new ByteArrayInputStream(encoded.getData(), 0, encoded.getLength());
        walk(new SequenceInputStream(names, new ByteArrayInputStream(new byte[] {END})), writer, visitor);
    }

    static void walk(InputStream list, String writer, Visitor visitor) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(list));
        byte[] name = new byte[0];
        for (int shared = WritableUtils.readVInt(in); shared != END; shared = WritableUtils.readVInt(in)) {
            name = Arrays.copyOf(name, shared + WritableUtils.readVInt(in));
            in.readFully(name, shared, name.length - shared);
            visitor.visit(new String(name, UTF_8), writer);
        }
    }
}
