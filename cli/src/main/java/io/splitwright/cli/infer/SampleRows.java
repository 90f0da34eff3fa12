package io.splitwright.cli.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.TextField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Walks a sample's rows and comments with the runtime's scanner. */
final class SampleRows {
    private static final int MOST_CELLS = 100_000;

    private final Sample sample;
    private final Style style;
    private final Grammar grammar;
    private final Window in;
    private final RowScanner scanner;
    private final Cells cells;
    private final TextField field;
    private int line;
    private int nextLine = 1;
    private boolean isBroken;

    /** A row, with the lines that it takes, from 1. */
    record Line(int number, int last, List<String> cells, BitSet quoted) {
        int width() {
            return cells.size();
        }

        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).toList();
        }

        String cell(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }

        boolean isBlank() {
            return cells.stream().allMatch(String::isBlank);
        }
    }

    SampleRows(Sample sample, Style style) {
        this(sample, sample.utf8, style);
    }

    SampleRows(Sample sample, byte[] utf8, Style style) {
        this.sample = sample;
        this.style = style;
        this.grammar = new Grammar(style.dialect(), UTF_8);
        this.in = Window.over(utf8);
        this.scanner = new RowScanner(grammar, MOST_CELLS);
        this.cells = new Cells(grammar);
        this.field = cells.newField("a cell");
    }

    /** Moves to the next row or comment. It gives false at the end, and where the starts of rows can no longer be told. */
    boolean next() throws IOException {
        if (!in.require(1)) {
            return false;
        }
        in.begin();
        try {
            scanner.scan(in);
        } catch (FramingException e) {
            isBroken = sample.isWhole || !String.valueOf(e.getMessage()).contains("may be cut short");
            return false;
        }
        line = nextLine++;
        byte[] bytes = in.bytes();
        for (int at = in.from(); (scanner.hasLineBreak() || grammar.dialect.escapes()) && at < in.to(); at++) {
            nextLine += bytes[at] == '\n' || (bytes[at] == '\r' && bytes[at + 1] != '\n') ? 1 : 0;
        }
        return true;
    }

    /** Whether a quote that lacks its partner has ended the walk. */
    boolean isBroken() {
        return isBroken;
    }

    boolean isComment() {
        return scanner.isComment();
    }

    boolean isMalformed() {
        return scanner.isUnclosed() || scanner.endsInEscape() || scanner.cellWithStrayText() != 0;
    }

    boolean isBlank() {
        return grammar.isBlank(in.bytes(), in.from(), in.to());
    }

    boolean spansLines() {
        return scanner.hasLineBreak();
    }

    int width() {
        return (int) Math.min(scanner.cells(), MOST_CELLS);
    }

    int size() {
        return in.to() - in.from();
    }

    int lineNumber() {
        return line;
    }

    String text() {
        return new String(in.bytes(), in.from(), size(), UTF_8);
    }

    Line line() {
        List<String> texts = new ArrayList<>(width());
        BitSet quoted = new BitSet();
        // What ends a DOS file is blank to the reader.
        boolean blank = isBlank();
        cells.startRow();
        for (int i = 0; i < width(); i++) {
            cells.load(field, in.bytes(), in.from() + scanner.start(i), in.from() + scanner.end(i));
            String text = blank ? field.show().replace("\u001a", "") : field.show();
            texts.add(text);
            int stored = scanner.end(i) - scanner.start(i);
            quoted.set(
                    i,
                    style.isDump()
                            ? !field.isNullText()
                            : stored > text.length() && startsWithQuote(in.from() + scanner.start(i), stored));
        }
        return new Line(line, nextLine - 1, texts, quoted);
    }

    private boolean startsWithQuote(int from, int size) {
        int at = from;
        while (at < from + size - 1 && (in.bytes()[at] == ' ' || in.bytes()[at] == '\t')) {
            at++;
        }
        return grammar.kind(in.bytes()[at]) == Grammar.QUOTE;
    }
}
