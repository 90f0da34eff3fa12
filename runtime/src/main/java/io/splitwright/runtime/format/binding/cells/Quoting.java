package io.splitwright.runtime.format.binding.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.Sizes;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Formulas;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.Tool;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.FieldPrinter;
import io.splitwright.runtime.format.text.FieldPrinter.Kind;
import io.splitwright.runtime.format.text.Words;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Quotes or escapes a printed cell where it would not otherwise read back equal. */
final class Quoting {
    /** What a {@link Kind#VALUE} may hold besides letters and digits. */
    private static final String VALUE_MARKS = "+-.:/_[]";

    private final Grammar grammar;
    private final Dialect dialect;
    private final FieldPrinter text;
    private final byte[] delimiter;

    /** By the position of the column. */
    private final byte[][][] nullTexts;

    /** The bytes that a cell cannot hold bare. */
    private final boolean[] special = new boolean[256];

    /** Whether nothing but a delimiter, a quote or a line break in a cell calls for quotes. */
    private final boolean isSimple;

    private final boolean valuesAreSafe;
    private final boolean quotesOuterSpaces;
    private final long delimiters;
    private final long quotes;
    private byte[] copy = {};

    /** Takes the grammar in UTF-8, the charset of the file, and whether this header is to decide the delimiter. */
    Quoting(Grammar grammar, FieldPrinter text, Charset charset, boolean anyDelimiter, Columns columns) {
        this.grammar = grammar;
        this.dialect = grammar.dialect;
        this.text = text;
        this.delimiter = dialect.delimiter().getBytes(UTF_8);
        this.nullTexts = new byte[columns.width][][];
        for (Columns.Column column : columns.used) {
            nullTexts[column.position()] = column.nullTexts(dialect).stream()
                    .map(each -> each.getBytes(UTF_8))
                    .toArray(byte[][]::new);
        }
        // A spreadsheet splits on the delimiter of its own locale, after which a formula could start.
        boolean cautious = (anyDelimiter || dialect.spreadsheet()) && dialect.quote() != Dialect.NONE;
        String marks = "\r\n" + dialect.quote()
                + (dialect.tool() == Tool.SPARK && dialect.quote() != Dialect.NONE ? Dialect.NONE : dialect.escape())
                + (dialect.splitOnBlanks() ? " \t" : delimiter.length == 1 ? dialect.delimiter() : "")
                + (cautious ? Dialect.USUAL_DELIMITERS : "");
        marks.chars().forEach(c -> special[c] = c != Dialect.NONE);
        boolean isAscii = Grammar.isAscii(charset);
        special[0x85] = !isAscii; // The last byte of U+0085, which can end a line in EBCDIC.
        this.isSimple = isAscii
                && !cautious
                && !dialect.trim()
                && !dialect.escapes()
                && dialect.comment().isEmpty()
                && dialect.hasSimpleDelimiter()
                && columns.used.stream()
                        .allMatch(column -> column.nullTexts(dialect).isEmpty());
        this.quotesOuterSpaces = dialect.trim() || anyDelimiter;
        this.valuesAreSafe =
                isSimple && (VALUE_MARKS + dialect.decimalMark()).chars().noneMatch(c -> special[c]);
        this.delimiters = Words.repeat(delimiter[0]);
        this.quotes = Words.repeat((byte) dialect.quote());
    }

    /** Makes the printer's current field fit to stand in a row. */
    void finishCell(Columns.Column column) {
        if (!(valuesAreSafe && text.kind() == Kind.VALUE) && !(isSimple && isPlainText() && !startsWithMark())) {
            finishAnyCell(column);
        }
    }

    /** False if the cell is empty, or holds the delimiter, the quote or a control character. */
    private boolean isPlainText() {
        byte[] bytes = text.bytes();
        int end = text.length();
        for (int at = text.fieldStart(); at < end; at += Long.BYTES) {
            long word = Words.longAt(bytes, at);
            long controls = (word - Words.ONES * ('\r' + 1)) & ~word & Words.HIGH_BITS;
            long marks = controls | Words.firstMatch(word, delimiters) | Words.firstMatch(word, quotes);
            if (marks != 0) {
                return at + Words.lowestMark(marks) >= end && end > text.fieldStart();
            }
        }
        return end > text.fieldStart();
    }

    private void finishAnyCell(Columns.Column column) {
        if (printNull(column)) {
            return;
        }
        if (!dialect.multiline() && cell().chars().anyMatch(c -> c == '\n' || c == '\r' || (c == 0x85 && special[c]))) {
            throw new BadRecordException(Excerpts.quote(cell()) + " holds a line break, and multiline is false");
        }
        boolean guard = dialect.spreadsheet() && needsGuard();
        boolean onlyInQuotes = guard || needsQuotesAsAWhole(column);
        if (!onlyInQuotes && !hasSpecialByte()) {
            return;
        }
        if (dialect.quote() == Dialect.NONE && (onlyInQuotes || !dialect.escapes())) {
            throw new BadRecordException(Excerpts.quote(cell()) + " would not read back equal without quotes; declare a"
                    + (onlyInQuotes ? " quote" : " quote or an escape"));
        }
        rewrite(guard);
    }

    /** Prints the null text for an absent cell, and refuses a value that would be taken for it. */
    boolean printNull(Columns.Column column) {
        byte[][] texts = nullTexts[column.position()];
        if (text.kind() == Kind.ABSENT) {
            if (texts.length > 0) {
                text.append(texts[0], 0, texts[0].length);
            }
            if (!dialect.splitOnBlanks() || text.length() > text.fieldStart()) {
                return true;
            }
            if (column.empty() == Columns.Empty.ABSENT_TEXT || dialect.quote() == Dialect.NONE) {
                throw new BadRecordException(
                        "it is absent, and an empty cell cannot stand among blanks; declare nullText");
            }
            return false;
        }
        if (texts.length > 0
                && (text.kind() == Kind.SPELLED
                        ? column.nullTexts(dialect).contains(cell().strip())
                        : (text.kind() == Kind.VALUE || dialect.nullInQuotes()) && isNullText(column))) {
            throw readsAsAbsent();
        }
        return false;
    }

    BadRecordException readsAsAbsent() {
        return new BadRecordException(Excerpts.quote(cell()) + " is the null text, and would read back as absent");
    }

    /** Whether a delimiter of several bytes would be found at an index of a cell, given that one follows the cell. */
    boolean startsLongDelimiter(byte[] cell, int at, int end) {
        for (int i = 0; i < delimiter.length; i++) {
            if (delimiter[i] != (at + i < end ? cell[at + i] : delimiter[at + i - end])) {
                return false;
            }
        }
        return delimiter.length > 1;
    }

    private boolean needsGuard() {
        byte[] bytes = text.bytes();
        int start = text.fieldStart();
        boolean negativeNumber =
                text.kind() == Kind.VALUE && bytes[start] == '-' && Character.isDigit(bytes[start + 1]);
        return !negativeNumber && Formulas.needsGuard(bytes, start, text.length());
    }

    private boolean needsQuotesAsAWhole(Columns.Column column) {
        byte[] bytes = text.bytes();
        int start = text.fieldStart();
        int end = text.length();
        if (start == end) {
            return column.empty() != Columns.Empty.EMPTY_TEXT
                    || dialect.splitOnBlanks()
                    || (dialect.tool() == Tool.SPARK && dialect.quote() != Dialect.NONE);
        }
        int first = grammar.kind(bytes[start]);
        return startsWithMark()
                || (start == 0 && grammar.startsComment(bytes, start, end))
                || (quotesOuterSpaces && (first == Grammar.SPACE || grammar.kind(bytes[end - 1]) == Grammar.SPACE))
                || (isNullText(column) && !hasSpecialByte());
    }

    /** Reading takes a byte-order mark off the start of a row. */
    boolean startsWithMark() {
        return text.fieldStart() == 0 && ByteOrderMark.afterUtf8(text.bytes(), 0, text.length()) > 0;
    }

    boolean isNullText(Columns.Column column) {
        for (byte[] each : nullTexts[column.position()]) {
            if (Arrays.equals(text.bytes(), text.fieldStart(), text.length(), each, 0, each.length)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasSpecialByte() {
        byte[] bytes = text.bytes();
        for (int at = text.fieldStart(); at < text.length(); at++) {
            if (special[bytes[at] & 0xFF] || (delimiter.length > 1 && startsLongDelimiter(bytes, at, text.length()))) {
                return true;
            }
        }
        return false;
    }

    private void rewrite(boolean guard) {
        int start = text.fieldStart();
        int length = text.length() - start;
        boolean quoted = dialect.quote() != Dialect.NONE;
        if (quoted && length > dialect.maxQuotedSize()) {
            throw tooLong();
        }
        if (copy.length < length) {
            copy = new byte[Math.max(length, 64)];
        }
        System.arraycopy(text.bytes(), start, copy, 0, length);
        text.setLength(Math.toIntExact(start + 2L * length + 3));
        byte[] bytes = text.bytes();
        byte escape = (byte) (dialect.escapes() ? dialect.escape() : dialect.quote());
        int at = start;
        if (quoted) {
            bytes[at++] = (byte) dialect.quote();
        }
        if (guard) {
            bytes[at++] = Formulas.GUARD;
        }
        for (int i = 0; i < length; i++) {
            byte b = copy[i];
            if (quoted
                    ? b == dialect.quote() || b == escape
                    : (b > 0 && special[b]) || startsLongDelimiter(copy, i, length)) {
                bytes[at++] = escape;
            }
            bytes[at++] = b;
        }
        if (quoted) {
            if (at - start - 1 > dialect.maxQuotedSize()) {
                throw tooLong();
            }
            bytes[at++] = (byte) dialect.quote();
        }
        text.setLength(at);
    }

    BadRecordException tooLong() {
        return new BadRecordException("the text needs quotes and is over " + Sizes.format(dialect.maxQuotedSize())
                + ", the limit for reading a quoted cell back; raise maxQuotedSize or the setting"
                + " splitwright.delimited.max.quoted.size");
    }

    String cell() {
        return new String(text.bytes(), text.fieldStart(), text.length() - text.fieldStart(), UTF_8);
    }
}
