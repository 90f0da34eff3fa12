package io.splitwright.runtime.format;

import io.splitwright.runtime.Settings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * What a declaration tells the shared mechanism.
 *
 * @param charset the charset of the file's text
 * @param isText whether the whole file is text: it may then start with a byte-order mark, and is transcoded if need be
 * @param maxRecordSize the most bytes in one record, its terminator or prefix aside
 * @param trueOffsets whether offsets must count from the start of the file, which rules out cutting bzip2
 * @param uncutReason why the layout cannot be cut, if it cannot
 * @param writesMark whether a UTF-8 file is written with a byte-order mark
 */
public record FileShape(
        Charset charset,
        boolean isText,
        long maxRecordSize,
        boolean trueOffsets,
        Optional<String> uncutReason,
        boolean writesMark,
        Margins margins) {
    public static final long DEFAULT_MAX_RECORD_SIZE = 16L << 20;

    /** The highest limit that can be set, as a record must fit one array. */
    public static final long LARGEST_RECORD_SIZE = 1L << 30;

    /** Overrides {@code maxRecordSize}, for reading and for writing. */
    public static final Setting<Long> MAX_RECORD_SIZE =
            Setting.ofSize("splitwright.record.max.size", LARGEST_RECORD_SIZE);

    public FileShape {
        if (maxRecordSize < 1 || maxRecordSize > LARGEST_RECORD_SIZE) {
            throw new IllegalArgumentException("The record limit must be from 1 byte to 1 GiB: " + maxRecordSize);
        }
    }

    /** For a file that is text from its first byte to its last. */
    public static FileShape text(Charset charset) {
        return new FileShape(charset, true, DEFAULT_MAX_RECORD_SIZE, false, Optional.empty(), false, Margins.NONE);
    }

    /** For a file of bytes, which is framed as it is. Strings within its records are in {@code charset}. */
    public static FileShape binary(Charset charset) {
        return new FileShape(charset, false, DEFAULT_MAX_RECORD_SIZE, false, Optional.empty(), false, Margins.NONE);
    }

    public FileShape under(Settings settings) {
        return withMaxRecordSize(MAX_RECORD_SIZE.get(settings, maxRecordSize));
    }

    public FileShape withMaxRecordSize(long size) {
        return new FileShape(charset, isText, size, trueOffsets, uncutReason, writesMark, margins);
    }

    /** For a record with {@code @Offset}, and for a framer that cuts by arithmetic or may look back without bound. */
    public FileShape withTrueOffsets() {
        return new FileShape(charset, isText, maxRecordSize, true, uncutReason, writesMark, margins);
    }

    /** For files that spreadsheets open, which take UTF-8 without a mark for another charset. */
    public FileShape withByteOrderMark() {
        return new FileShape(charset, isText, maxRecordSize, trueOffsets, uncutReason, true, margins);
    }

    public FileShape withMargins(Margins around) {
        return new FileShape(charset, isText, maxRecordSize, trueOffsets, uncutReason, writesMark, around);
    }

    public FileShape neverCut(String reason) {
        return new FileShape(charset, isText, maxRecordSize, trueOffsets, Optional.of(reason), writesMark, margins);
    }

    /**
     * Whether the file is turned into UTF-8 on its way in, and back on its way out. That is so for text in any charset
     * but UTF-8 and those of one byte a character, because a delimiter's bytes could there be part of a character.
     */
    public boolean transcodes() {
        return isText
                && !charset.equals(StandardCharsets.UTF_8)
                && !(charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1);
    }

    /** The charset of the bytes that framers and decoders see. For text it is UTF-8 or has one byte a character. */
    public Charset bufferCharset() {
        return transcodes() ? StandardCharsets.UTF_8 : charset;
    }

    /** Why no file of this declaration can be cut, if none can. */
    public Optional<String> whyUncut() {
        return transcodes()
                ? Optional.of("text in " + charset + " can only be decoded from the start of the file")
                : uncutReason;
    }
}
