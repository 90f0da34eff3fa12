package io.splitwright.runtime.format.binding.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.Sizes;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Formulas;
import io.splitwright.runtime.format.framing.quoted.Grammar;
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
    private final byte[][] nullTexts;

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
    Quoting(Grammar grammar, FieldPrinter text, Charset charset, boolean anyDelimiter) {
        this.grammar = grammar;
        this.dialect = grammar.dialect;
        this.text = text;
        this.nullTexts =
                dialect.nullTexts().stream().map(each -> each.getBytes(UTF_8)).toArray(byte[][]::new);
        // A spreadsheet splits on the delimiter of its own locale, after which a formula could start.
        boolean cautious = (anyDelimiter || dialect.spreadsheet()) && dialect.quote() != Dialect.NONE;
        String marks = "\r\n" + dialect.delimiter() + dialect.quote() + dialect.escape()
                + (cautious ? Dialect.USUAL_DELIMITERS : "");
        marks.chars().forEach(c -> special[c] = c != Dialect.NONE);
        boolean isAscii = Grammar.isAscii(charset);
        special[0x85] = !isAscii; // The last byte of U+0085, which can end a line in EBCDIC.
        this.isSimple = isAscii
                && !cautious
                && !dialect.trim()
                && !dialect.escapes()
                && dialect.comment().isEmpty()
                && nullTexts.length == 0;
        this.quotesOuterSpaces = dialect.trim() || anyDelimiter;
        this.valuesAreSafe =
                isSimple && (VALUE_MARKS + dialect.decimalMark()).chars().noneMatch(c -> special[c]);
        this.delimiters = Words.repeat((byte) dialect.delimiter());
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
        if (text.kind() == Kind.ABSENT) {
            if (nullTexts.length > 0) {
                text.append(nullTexts[0], 0, nullTexts[0].length);
            }
            return;
        }
        boolean isSpelledNull = text.kind() == Kind.SPELLED
                && nullTexts.length > 0
                && dialect.nullTexts().contains(cell().strip());
        if (isSpelledNull || (text.kind() == Kind.VALUE && isNullText())) {
            throw new BadRecordException(Excerpts.quote(cell()) + " is the null text, and would read back as absent");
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
            return column.empty() != Columns.Empty.EMPTY_TEXT;
        }
        int first = grammar.kind(bytes[start]);
        return startsWithMark()
                || (start == 0 && grammar.startsComment(bytes, start, end))
                || (quotesOuterSpaces && (first == Grammar.SPACE || grammar.kind(bytes[end - 1]) == Grammar.SPACE))
                || (isNullText() && !hasSpecialByte());
    }

    /** Reading takes a byte-order mark off the start of a row. */
    private boolean startsWithMark() {
        return text.fieldStart() == 0 && ByteOrderMark.afterUtf8(text.bytes(), 0, text.length()) > 0;
    }

    private boolean isNullText() {
        for (byte[] each : nullTexts) {
            if (Arrays.equals(text.bytes(), text.fieldStart(), text.length(), each, 0, each.length)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasSpecialByte() {
        byte[] bytes = text.bytes();
        for (int at = text.fieldStart(); at < text.length(); at++) {
            if (special[bytes[at] & 0xFF]) {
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
            if (quoted ? b == dialect.quote() || b == escape : b > 0 && special[b]) {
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

    private BadRecordException tooLong() {
        return new BadRecordException("the text needs quotes and is over " + Sizes.format(dialect.maxQuotedSize())
                + ", the limit for reading a quoted cell back; raise maxQuotedSize or the setting"
                + " splitwright.delimited.max.quoted.size");
    }

    private String cell() {
        return new String(text.bytes(), text.fieldStart(), text.length() - text.fieldStart(), UTF_8);
    }
}
