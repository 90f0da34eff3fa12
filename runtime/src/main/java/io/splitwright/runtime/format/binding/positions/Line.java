package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.format.text.TextField;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The characters of one fixed-width record, which generated code takes field by field. */
public final class Line {
    private final LineShape layout;
    private final TextDecoder decoder;
    private final boolean keepsAscii;
    private final Charset charset;
    private final boolean isUtf8;
    private final @Nullable Charset countedIn;
    private byte[] padded = {};

    /** For a line with characters of several bytes, where each of them starts, counted from {@link #from}. */
    private int[] starts = {};

    private boolean hasWideCharacters;
    private byte[] bytes = {};
    private int from;
    private int size;
    private int length;
    private int place;

    Line(LineShape layout, FileShape options, ColumnSyntax syntax) {
        this.layout = layout;
        this.decoder = new TextDecoder(options);
        this.keepsAscii = syntax.keepsAscii();
        this.charset = keepsAscii ? syntax.charset() : UTF_8;
        this.isUtf8 = charset.equals(UTF_8);
        this.countedIn = layout.unit() == LineShape.Unit.BYTES ? options.charset() : null;
    }

    /** The next field. */
    public TextField next(ColumnReader column) {
        int start = index(place);
        place += column.column().width();
        return column.at(bytes, start, index(place), length < layout.width());
    }

    /** Any field, whatever has been taken so far. */
    TextField at(ColumnMap.Placed field) {
        return field.reader().at(bytes, index(field.start()), index(field.end()), length < layout.width());
    }

    /** The line's text, if it is short and has characters of several bytes. */
    Optional<String> textIfShortAndWide() {
        return hasWideCharacters && length < layout.width() ? Optional.of(text(from, from + size)) : Optional.empty();
    }

    /** Passes over characters, whatever they are. */
    public void skip(int count) {
        place += count;
    }

    /** Passes over a gap that must be blank. */
    public void skipBlanks(int count) {
        int start = index(place);
        place += count;
        int end = index(place);
        if (!isBlank(start, end)) {
            throw new BadRecordException("a gap holds " + quote(start, end)
                    + ", so the line may be shifted. To pass over text, declare @Gap(blank = false)");
        }
    }

    /** Moves to the first field of a record. */
    void view(byte[] source, int start, int end) {
        bytes = keepsAscii ? source : decoder.decode(source, start, end).getBytes(UTF_8);
        from = keepsAscii ? start : 0;
        size = keepsAscii ? end - start : bytes.length;
        length = size;
        hasWideCharacters = false;
        place = 0;
    }

    /** Counts the record's characters, and holds them to the declared width. */
    void check() throws FramingException {
        int seen = 0;
        for (int i = from; i < from + size; i++) {
            seen |= bytes[i] - ' ';
        }
        if (seen < 0) { // A control character, or one beyond ASCII.
            examine();
        }
        if (length != layout.width()) {
            fit();
        }
    }

    /** Says where reading stopped, and what is known of the line that could explain it. */
    String context() {
        StringBuilder context = new StringBuilder();
        if (place > 0) {
            context.append(". Reading stopped at character ").append(place);
        }
        if (!layout.hasLines()) {
            return context.toString();
        }
        context.append(place > 0 ? " of " : ". The line is ").append(quote(from, from + size));
        if (place > 0 && length < layout.width()) {
            context.append(", which has ")
                    .append(length)
                    .append(" of ")
                    .append(layout.width())
                    .append(unit());
        }
        if (countedIn == null && hasWideCharacters && length < layout.width() && size == layout.width()) {
            return context + ". It does have that many bytes: for widths in bytes, declare widthUnit = BYTES";
        }
        if (hasWideCharacters && text(from, from + size).chars().anyMatch(Line::isAccent)) {
            return context + ". It has accents that are stored apart from their letters, and count as characters";
        }
        if (text(from, from + size).contains(Controls.NO_BREAK_SPACE)) {
            return context + ". It has no-break spaces, which are not blanks";
        }
        return context + ". To pass over a title, column names or comments, declare skipLines or comment";
    }

    private static boolean isAccent(int character) {
        return Character.getType(character) == Character.NON_SPACING_MARK;
    }

    private void examine() throws FramingException {
        int seen = 0;
        int count = 0;
        if (isUtf8 && starts.length == 0) {
            starts = new int[layout.width() + 1];
        }
        for (int i = 0; i < size; i++) {
            byte value = bytes[from + i];
            seen |= value;
            if (count < layout.width() && Controls.shiftsColumns(value)) {
                refuse(value);
            }
            if (isUtf8 && (value & 0xc0) != 0x80 && count < starts.length) {
                starts[count] = i;
            }
            count += isUtf8 && (value & 0xc0) == 0x80 ? 0 : 1;
        }
        if (seen < 0 && isUtf8) {
            if (keepsAscii) {
                decoder.decode(bytes, from, from + size); // Characters can only be counted in valid text.
            }
            hasWideCharacters = true;
            length = countedIn == null ? count : countBytes(countedIn);
            for (int i = length; i < starts.length; i++) {
                starts[i] = size + i - length;
            }
        }
    }

    /** Makes each byte in the file a place. One within a character has no start. */
    private int countBytes(Charset file) {
        Arrays.fill(starts, -1);
        int count = 0;
        for (int i = 0; i < size; ) {
            int own = Math.max(1, Integer.numberOfLeadingZeros(~bytes[from + i] << 24));
            if (count < starts.length) {
                starts[count] = i;
            }
            count += own == 1 || file.equals(UTF_8)
                    ? own
                    : text(from + i, from + i + own).getBytes(file).length;
            i += own;
        }
        return count;
    }

    private void refuse(byte shifting) throws FramingException {
        if (shifting == '\n' || shifting == '\r') {
            throw new FramingException(
                    "the record holds a line break, but lines = false is declared. Remove that if the"
                            + " records are lines, or use @BinaryInput if they hold binary or packed fields");
        }
        throw new BadRecordException("the record holds " + Controls.nameOf(shifting)
                + ", so its columns cannot be counted. Save the file with blanks only");
    }

    /** Lets a longer line end in blanks, and gives a shorter one back the blanks that it lost. */
    private void fit() {
        int width = layout.width();
        if (length > width) {
            if (!isBlank(index(width), from + size)) {
                throw new BadRecordException("the line has " + length + unit() + ", but the widths add up to " + width
                        + ", which leaves " + quote(index(width), from + size)
                        + ". Either it is shifted, or a field is not declared. To pass over the rest, put @Gap(after = "
                        + (length - width) + ", blank = false) on the last field, or add that to its gap");
            }
            return;
        }
        if (!layout.takesShortLines()) {
            throw new BadRecordException("the line has " + length + unit() + ", but the widths add up to " + width
                    + " and shortLines = false is declared");
        }
        int paddedSize = size + width - length;
        if (padded.length < paddedSize) {
            padded = new byte[paddedSize];
        }
        System.arraycopy(bytes, from, padded, 0, size);
        Arrays.fill(padded, size, paddedSize, (byte) ' ');
        bytes = padded;
        from = 0;
    }

    private String unit() {
        return countedIn == null ? " characters" : " bytes";
    }

    private int index(int character) {
        if (!hasWideCharacters) {
            return from + character;
        }
        if (starts[character] < 0) {
            throw new BadRecordException("a character lies across the edge of a field after byte " + character
                    + ", so the line is shifted, or its widths count characters");
        }
        return from + starts[character];
    }

    private boolean isBlank(int start, int end) {
        for (int i = start; i < end; i++) {
            if (bytes[i] != ' ' && bytes[i] != '\t' && bytes[i] != 0) {
                return false;
            }
        }
        return true;
    }

    private String text(int start, int end) {
        return new String(bytes, start, end - start, charset);
    }

    private String quote(int start, int end) {
        return Excerpts.quote(text(start, end));
    }
}
