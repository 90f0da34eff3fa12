package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextField;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Tags that are one cell of a row. */
final class CellTags implements Tags {
    final Grammar grammar;
    final RowScanner scanner;
    private final Variants<?> variants;
    private final Cells cells;
    private final TextField cell;
    private final int otherwise;
    private final Map<String, Integer> byTag = new HashMap<>();

    CellTags(Variants<?> variants, FileShape shape, Dialect dialect) {
        this.variants = variants;
        this.grammar = new Grammar(dialect.settled(), shape.bufferCharset());
        this.scanner = new RowScanner(grammar, variants.place() + 1);
        this.cells = new Cells(grammar);
        this.cell = cells.newField("the tag");
        this.otherwise = variants.otherwise();
        for (int i = 0; i < variants.all().size(); i++) {
            for (String text : variants.all().get(i).texts()) {
                byTag.put(text, i);
            }
        }
    }

    /** For the row that {@link #scanner} has just framed. */
    int variantOf(Window row) {
        String tag = "";
        if (variants.place() < scanner.cells()) {
            cells.startRow();
            cells.load(
                    cell,
                    row.bytes(),
                    row.from() + scanner.start(variants.place()),
                    row.from() + scanner.end(variants.place()));
            tag = cell.toText();
        }
        int variant = byTag.getOrDefault(tag, otherwise);
        if (variant < 0) {
            throw variants.unknown(Excerpts.quote(tag));
        }
        return variant;
    }

    @Override
    public int variantOf(byte[] bytes, int from, int to) throws IOException {
        return variantOf(scan(bytes, from, to));
    }

    @Override
    public void fill(RecordBuffer out, int from, byte[] tag) throws IOException {
        int size = out.size();
        scan(out.bytes(), from, size);
        int at = from + scanner.start(variants.place());
        int end = from + scanner.end(variants.place()); // Some dialects cannot leave a cell empty.
        byte[] bytes = out.reserve(tag.length);
        System.arraycopy(bytes, end, bytes, at + tag.length, size - end);
        System.arraycopy(tag, 0, bytes, at, tag.length);
        out.setSize(size - (end - at) + tag.length);
    }

    private Window scan(byte[] bytes, int from, int to) throws IOException {
        Window row = Window.over(Arrays.copyOfRange(bytes, from, to));
        scanner.scan(row);
        return row;
    }
}
