package io.splitwright.runtime.storage;

/** A file that was read ahead. */
final class MemorySource implements ByteSource {
    private final byte[] bytes;
    private final boolean wholeFile;

    /** {@code wholeFile} says whether the file ended after these bytes. */
    MemorySource(byte[] bytes, boolean wholeFile) {
        this.bytes = bytes;
        this.wholeFile = wholeFile;
    }

    byte[] bytes() {
        return bytes;
    }

    @Override
    public int read(long position, byte[] buffer, int offset, int length) {
        if (position >= bytes.length) {
            return -1;
        }
        int count = Math.min(length, bytes.length - (int) position);
        System.arraycopy(bytes, (int) position, buffer, offset, count);
        return count;
    }

    @Override
    public boolean hasLength(long length) {
        return wholeFile && length == bytes.length;
    }

    @Override
    public void close() {}
}
