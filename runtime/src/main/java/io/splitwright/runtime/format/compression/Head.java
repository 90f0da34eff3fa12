package io.splitwright.runtime.format.compression;

/** The first bytes of a file. A signature is a string, of one character for each byte. */
final class Head {
    private final byte[] bytes;
    private final int size;

    Head(byte[] bytes) {
        this(bytes, bytes.length);
    }

    Head(byte[] bytes, int size) {
        this.bytes = bytes;
        this.size = size;
    }

    byte[] bytes() {
        return bytes;
    }

    int size() {
        return size;
    }

    /** The unsigned byte, or -1 past the end. */
    int at(int index) {
        return index < size ? bytes[index] & 0xff : -1;
    }

    /** The unsigned number of up to four bytes, low byte first, or -1 if it runs past the end. */
    long number(int index, int count) {
        long value = 0;
        for (int i = count - 1; i >= 0; i--) {
            value = value << Byte.SIZE | (at(index + i) & 0xff);
        }
        return index + count <= size ? value : -1;
    }

    boolean has(int index, String signature) {
        for (int i = 0; i < signature.length(); i++) {
            if (at(index + i) != signature.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    boolean holds(String signature) {
        for (int i = 0; i < size; i++) {
            if (has(i, signature)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has no control characters but tabs, line ends and escapes. Compressed data soon has one. */
    boolean isText() {
        for (int i = 0; i < size; i++) {
            if (at(i) < ' ' && "\t\n\f\r\033".indexOf(at(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
