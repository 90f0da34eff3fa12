package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;

/**
 * How a whole file is read. Start from {@link #defaults}; each method gives a changed copy.
 *
 * @param maxFileSize the most bytes that are held in memory, before and after decompression
 * @param decompress whether a compressed file gives its data rather than its own bytes
 * @param streams whether the content is a {@code FileContent}, so that the reader leaves the file unopened
 * @param archives whether the members of zip and tar files are the files
 */
public record WholeFileOptions(long maxFileSize, boolean decompress, boolean streams, boolean archives) {
    public static final Setting<Long> MAX_FILE_SIZE = Setting.ofSize("splitwright.file.max.size");

    /** The longest array that every JVM can make. */
    static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    public static WholeFileOptions defaults() {
        return new WholeFileOptions(512L << 20, false, false, false);
    }

    public WholeFileOptions maxFileSize(long maxFileSize) {
        return new WholeFileOptions(maxFileSize, decompress, streams, archives);
    }

    public WholeFileOptions decompress(boolean decompress) {
        return new WholeFileOptions(maxFileSize, decompress, streams, archives);
    }

    public WholeFileOptions streamed() {
        return new WholeFileOptions(maxFileSize, decompress, true, archives);
    }

    public WholeFileOptions archives(boolean archives) {
        return new WholeFileOptions(maxFileSize, decompress, streams, archives);
    }

    WholeFileOptions under(Settings settings) {
        return maxFileSize(Math.min(MAX_FILE_SIZE.get(settings, maxFileSize), LONGEST_ARRAY));
    }
}
