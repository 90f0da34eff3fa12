package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.format.text.Words;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The one buffer that a writer encodes into. It may hold earlier records below {@link #recordStart()}. An encoder
 * refuses a value by throwing a {@link BadRecordException}, and what it had put is then dropped.
 */
public final class RecordBuffer {
    private final Charset charset;
    private final boolean isUtf8;
    private byte[] bytes = new byte[1024 + Words.PADDING];
    private int size;
    private int recordStart;
    private int framing;
    private Map<Object, Object> ofFile = new HashMap<>();

    /** Takes the {@linkplain FileShape#bufferCharset buffer's charset}. */
    public RecordBuffer(Charset charset) {
        this.charset = charset;
        this.isUtf8 = charset.equals(StandardCharsets.UTF_8);
    }

    public Charset charset() {
        return charset;
    }

    /** The array, padded as a {@link Window}'s is. It changes when the buffer grows. */
    public byte[] bytes() {
        return bytes;
    }

    /** The index at which the next byte goes. */
    public int size() {
        return size;
    }

    /** The index of the current record's first byte. */
    public int recordStart() {
        return recordStart;
    }

    /** Makes room for {@code count} bytes from {@link #size()} on and gives the array; {@link #setSize} keeps them. */
    public byte[] reserve(int count) {
        if (count > bytes.length - Words.PADDING - size) {
            grow(count);
        }
        return bytes;
    }

    public void setSize(int index) {
        size = index;
    }

    public void put(byte value) {
        reserve(1)[size++] = value;
    }

    public void put(byte[] values) {
        put(values, 0, values.length);
    }

    public void put(byte[] values, int from, int to) {
        System.arraycopy(values, from, reserve(to - from), size, to - from);
        size += to - from;
    }

    /** Puts text, or refuses it if the charset would not give it back. */
    public void putText(String text) {
        byte[] encoded = text.getBytes(charset);
        int from = size;
        put(encoded);
        // UTF-8 fails only on half a surrogate pair, for which it writes a question mark.
        if (!isUtf8 || Words.indexOf(bytes, from, size, (byte) '?') < size) {
            TextDecoder.checkReadsBack(text, encoded, charset);
        }
    }

    /** Says that {@code count} of the record's bytes are a prefix or terminator, which the record limit leaves out. */
    public void countAsFraming(int count) {
        framing += count;
    }

    /** What an encoder remembers of the file that the record goes in. One encoder may serve many files in turn. */
    @SuppressWarnings("unchecked") // An encoder asks for one type.
    public <S> S remembered(RecordEncoder<?> encoder, Supplier<S> atFirst) {
        return (S) ofFile.computeIfAbsent(encoder, unused -> atFirst.get());
    }

    /** Says which file the next records go in, by what is {@link #remembered} of it. */
    void serve(Map<Object, Object> file) {
        ofFile = file;
    }

    Map<Object, Object> served() {
        return ofFile;
    }

    /** Starts a record at {@link #size()}. */
    void begin() {
        recordStart = size;
        framing = 0;
    }

    int contentSize() {
        return size - recordStart - framing;
    }

    private void grow(int count) {
        long needed = (long) size + count;
        if (needed > FileShape.LARGEST_RECORD_SIZE * 3 / 2) {
            throw new BadRecordException("the record is over 1 GiB, which is the most that can be read back");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.max(needed, Math.min(2L * bytes.length, 1 << 30)) + Words.PADDING);
    }
}
