package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Turns a cell as it stands in the file into its text. The window is left as it is, for a rejected row's bytes. */
public final class Cells {
    private final Grammar grammar;
    private final Dialect dialect;
    private final boolean isDump;
    private byte[] scratch = {};
    private int used;
    private boolean hasUnknownEscape;

    public Cells(Grammar grammar) {
        this.grammar = grammar;
        this.dialect = grammar.dialect;
        this.isDump = dialect.tool.isDump();
    }

    public TextField newField(String label) {
        return newField(label, dialect.nullTexts);
    }

    public TextField newField(String label, List<String> nullTexts) {
        return new TextField(
                label, new FieldSyntax(textCharset(grammar), dialect.knownDecimalMark(), nullTexts, false));
    }

    /** The charset in which fields hold their text. */
    public static Charset textCharset(Grammar grammar) {
        return grammar.isAscii ? grammar.charset : StandardCharsets.UTF_8;
    }

    /** Lets go of the text of the row before. */
    public void startRow() {
        used = 0;
    }

    /** Refuses the cell that was loaded last if, with no quotes, its escape stands before anything but a mark. */
    public void checkEscapes(TextField field) {
        if (hasUnknownEscape && !field.isNullText()) {
            throw field.bad("has an escape before a character that needs none. If that is plain text, remove escape"
                    + " from the declaration. The text dialects of Postgres, MySQL and Hive write a line break as \\n"
                    + " and a null as \\N: declare that dialect");
        }
    }

    /** Points {@code field} at the text of the cell between two delimiters. */
    public void load(TextField field, byte[] bytes, int start, int end) {
        hasUnknownEscape = false;
        int from = start;
        int to = end;
        while (dialect.splitOnBlanks && from < to && grammar.kind(bytes[from]) == Grammar.DELIMITER) {
            from++;
        }
        while (dialect.skipsSpaces && from < to && grammar.kind(bytes[from]) == Grammar.SPACE) {
            from++;
        }
        while (dialect.trim && from < to && grammar.kind(bytes[to - 1]) == Grammar.SPACE) {
            to--;
        }
        boolean quoted = from < to && grammar.kind(bytes[from]) == Grammar.QUOTE;
        if (isDump) {
            loadDumped(field, bytes, from, to, quoted);
        } else if (quoted || dialect.escapesOutsideQuotes()) {
            int textStart = unescape(bytes, quoted ? from + 1 : from, to, quoted);
            point(field, scratch, textStart, used, used - textStart < to - from);
        } else {
            point(field, bytes, from, to, false);
        }
        if (dialect.nullInQuotes && field.isNullText()) {
            field.dropQuotes();
        }
    }

    /** The same for a cell's text that holds no mark, without its quotes and padding, and in the charset of the fields. */
    void loadVerbatim(TextField field, byte[] text, int from, int to, boolean quoted) {
        field.at(text, skipGuard(text, from, to), to, quoted || isDump);
        if ((isDump || dialect.nullInQuotes) && field.isNullText()) {
            field.dropQuotes();
        }
    }

    /** The null text is looked for before any escape is read. Whatever is not that is present, even if empty. */
    private void loadDumped(TextField field, byte[] bytes, int from, int to, boolean quoted) {
        if (field.at(bytes, from, to, false).isNullText()) {
            return;
        }
        if (!quoted && (!dialect.escapes() || Words.indexOf(bytes, from, to, (byte) dialect.escape) >= to)) {
            field.at(bytes, from, to, true);
            return;
        }
        int start = reserve(to - from);
        int at = quoted ? from + 1 : from;
        while (at < to) {
            if (!quoted) {
                int plain = Words.indexOf(bytes, at, to, (byte) dialect.escape) - at;
                System.arraycopy(bytes, at, scratch, used, plain);
                used += plain;
                at += plain;
                if (at == to) {
                    break;
                }
            }
            byte value = bytes[at++];
            if (quoted && value == dialect.quote && (at == to || bytes[at++] != value)) {
                break;
            }
            if (dialect.escapes() && value == dialect.escape && at < to) {
                at = readEscape(bytes, at, to);
            } else {
                scratch[used++] = value;
            }
        }
        field.at(scratch, start, used, true);
    }

    /** Appends what the bytes after an escape stand for, and gives their end. Postgres has octal and hex codes. */
    private int readEscape(byte[] bytes, int from, int to) {
        int radix = bytes[from] == 'x' ? 16 : 8;
        int first = radix == 16 ? from + 1 : from;
        int end = dialect.tool == Tool.POSTGRES_TEXT ? Math.min(to, from + 3) : first;
        int code = 0;
        int at = first;
        for (; at < end && Character.digit(bytes[at] & 0xFF, radix) >= 0; at++) {
            code = code * radix + Character.digit(bytes[at], radix);
        }
        scratch[used++] = at > first ? (byte) code : dialect.tool.meaningOf(bytes[from]);
        return at > first ? at : from + 1;
    }

    /** Where the item of a list that starts at {@code from} ends. */
    public int endOfItem(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != Tool.ITEM_MARK) {
            at += grammar.kind(bytes[at]) == Grammar.ESCAPE ? 2 : 1;
        }
        return Math.min(at, to);
    }

    /** Makes room in the scratch array, and gives where it starts. */
    private int reserve(int size) {
        if (size > scratch.length - Words.PADDING - used) {
            // Earlier fields of this row keep the old array.
            scratch = new byte[Math.max(size, Math.min(2 * scratch.length, 1 << 24)) + Words.PADDING];
            used = 0;
        }
        return used;
    }

    /** Appends the text to the scratch array, and gives where it starts. */
    private int unescape(byte[] bytes, int from, int to, boolean quoted) {
        int start = reserve(to - from);
        if (quoted && grammar.isAscii && !dialect.escapes()) {
            undouble(bytes, from, to);
            return start;
        }
        for (int at = from; at < to; at++) {
            int kind = grammar.kind(bytes[at]);
            if (kind == Grammar.QUOTE || kind == Grammar.ESCAPE) {
                int next = at + 1 < to ? grammar.kind(bytes[at + 1]) : Grammar.OTHER;
                if (kind == Grammar.QUOTE && next != Grammar.QUOTE) {
                    continue;
                }
                boolean endsCell = next == Grammar.DELIMITER
                        || next == Grammar.CR
                        || next == Grammar.LF
                        || (at + 1 < to && bytes[at + 1] == grammar.delimiter[0]);
                boolean isKnown = next == Grammar.QUOTE || next == Grammar.ESCAPE || (endsCell && !quoted);
                hasUnknownEscape |= !isKnown && !quoted;
                at += isKnown ? 1 : 0;
            }
            scratch[used++] = bytes[at];
        }
        return start;
    }

    /** Appends the text between the quotes in a range, and one quote for each two. */
    private void undouble(byte[] bytes, int from, int to) {
        for (int at = from; at < to; ) {
            int quote = Words.indexOf(bytes, at, to, (byte) dialect.quote);
            boolean isDoubled = quote + 1 < to && bytes[quote + 1] == dialect.quote;
            int size = quote - at + (isDoubled ? 1 : 0);
            System.arraycopy(bytes, at, scratch, used, size);
            used += size;
            at += size + 1;
        }
    }

    private void point(TextField field, byte[] bytes, int from, int to, boolean quoted) {
        if (grammar.isAscii) {
            field.at(bytes, skipGuard(bytes, from, to), to, quoted);
            return;
        }
        String text = new String(bytes, from, to - from, grammar.charset);
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        field.at(utf8, skipGuard(utf8, 0, utf8.length), utf8.length, quoted);
        int invalid = TextDecoder.firstInvalid(text, bytes, from, to, grammar.charset);
        if (invalid >= 0) {
            throw field.bad(TextDecoder.objection(bytes[invalid], grammar.charset));
        }
    }

    private int skipGuard(byte[] text, int from, int to) {
        return dialect.spreadsheet && !isDump && Formulas.isGuarded(text, from, to) ? from + 1 : from;
    }
}
