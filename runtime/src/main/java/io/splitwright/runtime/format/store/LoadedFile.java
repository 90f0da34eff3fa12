package io.splitwright.runtime.format.store;

/** A file that was read ahead. */
final class LoadedFile implements OpenFile {
    private final byte[] bytes;
    private final boolean wasAsPlanned;

    /** {@code wasAsPlanned} says whether the file was unchanged once these bytes had been read. */
    LoadedFile(byte[] bytes, boolean wasAsPlanned) {
        this.bytes = bytes;
        this.wasAsPlanned = wasAsPlanned;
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
    public boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) {
        return wasAsPlanned;
    }

    @Override
    public void close() {}
}
