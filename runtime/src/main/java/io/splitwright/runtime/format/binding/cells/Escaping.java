package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.Tool;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.FieldPrinter;
import io.splitwright.runtime.format.text.FieldPrinter.Kind;
import java.util.Arrays;

/** Spells and escapes a printed cell as Postgres, MySQL or Hive does. */
final class Escaping {
    /** Hive keeps the bytes from 1 to this for the parts of nested values. */
    private static final int HIVE_LEVELS = 8;

    private final Grammar grammar;
    private final Dialect dialect;
    private final Tool tool;
    private final FieldPrinter text;
    private final Quoting quoting;

    /** The bytes that a cell cannot hold bare, besides the delimiter. */
    private final boolean[] special = new boolean[256];

    Escaping(Grammar grammar, FieldPrinter text, Quoting quoting) {
        this.grammar = grammar;
        this.dialect = grammar.dialect;
        this.tool = dialect.tool();
        this.text = text;
        this.quoting = quoting;
        String marks =
                (tool == Tool.MYSQL ? dialect.lineEnd().substring(0, 1) : "\r\n") + dialect.quote() + dialect.escape();
        for (int c = 0; c < 0x80; c++) {
            special[c] = (c != Dialect.NONE && marks.indexOf(c) >= 0)
                    || (dialect.escapes() && tool.letterFor((byte) c) != 0)
                    || (dialect.escapes() && tool == Tool.HIVE && c >= 1 && c <= HIVE_LEVELS);
        }
    }

    void finishCell(Columns.Column column, boolean isItem) {
        if (quoting.printNull(column)) {
            return;
        }
        if (text.kind() == Kind.VALUE) {
            respell();
        }
        int start = text.fieldStart();
        byte[] cell = Arrays.copyOfRange(text.bytes(), start, text.length());
        boolean quoted = dialect.quote() != Dialect.NONE && text.kind() != Kind.VALUE;
        boolean hidesRow = quoting.startsWithMark() || (start == 0 && grammar.startsComment(cell, 0, cell.length));
        text.setLength(start);
        text.appendWord(dialect.quote(), quoted ? 1 : 0);
        for (int i = 0; i < cell.length; i++) {
            byte value = cell[i];
            if (value == 0 && tool == Tool.POSTGRES_TEXT) {
                throw new BadRecordException("it holds a NUL, which Postgres takes in no text");
            }
            boolean needsQuotes = (i == 0 && hidesRow)
                    || (isItem && value == Tool.ITEM_MARK)
                    || grammar.kind(value) == Grammar.DELIMITER
                    || quoting.startsLongDelimiter(cell, i, cell.length);
            append(value, special[value & 0xFF] || (needsQuotes && !quoted), quoted);
        }
        if (quoted && text.length() - start - 1 > dialect.maxQuotedSize()) {
            throw quoting.tooLong();
        }
        text.appendWord(dialect.quote(), quoted ? 1 : 0);
        if (quoting.isNullText(column)) {
            throw quoting.readsAsAbsent();
        }
    }

    private void append(byte value, boolean isSpecial, boolean quoted) {
        if (isSpecial && dialect.escapes()) {
            text.appendWord(dialect.escape(), 1);
            text.appendWord(tool.letterFor(value) == 0 ? value : tool.letterFor(value), 1);
        } else if (isSpecial && !quoted) {
            throw new BadRecordException("it holds " + Excerpts.quote(Character.toString(value & 0xFF))
                    + ", which needs an escape; declare escape = '\\\\', and the table ESCAPED BY '\\\\'"
                    + (tool == Tool.HIVE ? " with serialization.escape.crlf" : ""));
        } else {
            text.appendWord((value & 0xFF) * 0x0101L, isSpecial && value == dialect.quote() ? 2 : 1);
        }
    }

    /** Gives truth values and times the tool's own spelling, since not every tool reads ours. */
    private void respell() {
        int start = text.fieldStart();
        byte first = text.bytes()[start];
        if (text.length() - start <= 10 && first >= '0' && first <= '9') {
            return;
        }
        String value = quoting.cell();
        if (tool == Tool.MYSQL && (value.equals("NaN") || value.endsWith("Infinity"))) {
            throw new BadRecordException(value + " is no number to MySQL");
        }
        if (tool != Tool.HIVE && (value.equals("true") || value.equals("false"))) {
            value = tool == Tool.POSTGRES_TEXT ? value.substring(0, 1) : first == 't' ? "1" : "0";
        } else if (value.length() > 10 && value.charAt(4) == '-' && value.charAt(10) == 'T') {
            value = value.substring(0, 10) + ' ' + value.substring(11);
            if (value.endsWith("Z")) {
                value = value.substring(0, value.length() - 1) + (tool == Tool.POSTGRES_TEXT ? "+00" : "+00:00");
            }
        }
        text.setLength(start);
        text.append(value);
    }
}
