package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.text.ByteOrderMark;
import java.nio.charset.Charset;
import java.util.Arrays;

/** What is not a record, or not part of one. The reader passes over it or refuses it, and the writer never writes it. */
public final class LineRules {

    private final LineShape layout;
    private final Charset charset;
    private final byte[] comment;
    private final boolean hasMarks;
    private final byte blank;
    private final byte ctrlZ;
    private final char[] characters = new char[256];

    /** Takes the buffer's charset. */
    public LineRules(LineShape layout, Charset charset) {
        this.layout = layout;
        this.charset = charset;
        this.comment = layout.commentStart().getBytes(charset);
        this.hasMarks = charset.equals(UTF_8);
        this.blank = " ".getBytes(charset)[0];
        this.ctrlZ = String.valueOf(Controls.CTRL_Z).getBytes(charset)[0];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = new String(new byte[] {(byte) i}, charset).charAt(0);
        }
    }

    byte blank() {
        return blank;
    }

    /** The character that a byte stands for on its own. */
    public char character(byte value) {
        return characters[value & 0xff];
    }

    /** Passes over the byte-order mark that a line starts with where files were joined. */
    public int contentFrom(byte[] bytes, int from, int to) {
        return hasMarks ? ByteOrderMark.afterUtf8(bytes, from, to) : from;
    }

    /** Leaves out the Ctrl-Z that DOS programs end a file with. */
    int contentTo(byte[] bytes, int from, int to) {
        int end = to;
        while (end > from && bytes[end - 1] == ctrlZ) {
            end--;
        }
        return end;
    }

    public boolean isComment(byte[] bytes, int from, int to) {
        return startsWith(comment, bytes, from, to);
    }

    /** Whether a line shows nothing. A whole record of blanks does count, where the declaration allows one. */
    public boolean isEmpty(byte[] bytes, int from, int to) {
        boolean onlyBlanks = true;
        for (int i = from; i < to; i++) {
            if (bytes[i] != blank) {
                if (!Controls.shiftsColumns(character(bytes[i]))) {
                    return false;
                }
                onlyBlanks = false;
            }
        }
        return !(layout.mayBeBlank() && onlyBlanks && to - from >= layout.width());
    }

    boolean isColumnNames(byte[] bytes, int from, int to) {
        String names = layout.names();
        int matched = 0;
        // Most lines differ within a letter or two, and are not decoded.
        for (int i = from; i < to && matched < names.length() && character(bytes[i]) < 0x80; i++) {
            char c = character(bytes[i]);
            if (Character.isLetterOrDigit(c) && Character.toLowerCase(c) != names.charAt(matched++)) {
                return false;
            }
        }
        return !names.isEmpty()
                && LineShape.loosen(new String(bytes, from, to - from, charset)).equals(names);
    }

    private static boolean startsWith(byte[] start, byte[] bytes, int from, int to) {
        return start.length > 0
                && to - from >= start.length
                && bytes[from] == start[0]
                && Arrays.equals(bytes, from, from + start.length, start, 0, start.length);
    }
}
