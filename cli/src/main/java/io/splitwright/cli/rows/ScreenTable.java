package io.splitwright.cli.rows;

import io.splitwright.cli.shell.Terminal;
import io.splitwright.runtime.format.json.RecordJson;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows records as a table, a page at a time. Columns that do not fit the screen go on below, so none is hidden. */
public final class ScreenTable {
    private static final int PAGE_ROWS = 50;
    /** A cell is cut short only if its row is too long for the screen, and then to no less than this. */
    private static final int CUT_CELL = 40;

    private static final int SHOWN_BYTES = 16;
    private static final String GAP = "  ";
    private static final Pattern NUMBER = Pattern.compile("(-?\\d+(\\.\\d+)?)?");
    private static final Pattern WIDE = Pattern.compile("[\\u1100-\\u115f\\u2e80-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff"
            + "\\ufe30-\\ufe6f\\uff00-\\uff60\\uffe0-\\uffe6\\x{1f300}-\\x{1faff}\\x{20000}-\\x{3fffd}]");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");

    private final FlatColumns columns;
    private final boolean hasVariants;
    private final int screen;
    private final PrintStream out;
    private final List<@Nullable String[]> page = new ArrayList<>();
    private long shown;
    private boolean begun;

    private record Column(List<String> cells, int width, boolean toTheRight) {}

    /** Of a sealed type, which {@code hasVariants}, a page leaves out the columns that all of its rows lack. */
    public ScreenTable(RecordJson<?> json, boolean hasVariants, int screen, PrintStream out) {
        this.columns = new FlatColumns(
                json,
                bytes -> bytes.length > SHOWN_BYTES
                        ? "<" + Terminal.counted(bytes.length, "byte") + ">"
                        : "0x" + HexFormat.of().formatHex(bytes));
        this.hasVariants = hasVariants;
        this.screen = screen;
        this.out = out;
    }

    public void add(Object record) {
        @Nullable String[] texts = columns.texts(record);
        for (int i = 0; i < texts.length; i++) {
            String text = texts[i];
            if (text != null) {
                texts[i] = text.isBlank() && text.length() < CUT_CELL
                        ? '"' + Terminal.harmless(text) + '"'
                        : Terminal.harmless(text.substring(0, Math.min(text.length(), 4 * screen)));
            }
        }
        page.add(texts);
        if (page.size() == PAGE_ROWS) {
            flush();
        }
    }

    /** Prints the rows that wait. A table without any still gets its heading. */
    public void flush() {
        if (page.isEmpty() && begun) {
            return;
        }
        List<String> numbers = new ArrayList<>(List.of("#"));
        page.forEach(row -> numbers.add(Long.toString(++shown)));
        Column counter = column(numbers, screen);
        int room = Math.max(1, screen - counter.width - GAP.length());
        List<List<String>> all = IntStream.range(0, columns.names().size())
                .filter(i -> !hasVariants || page.isEmpty() || page.stream().anyMatch(row -> row[i] != null))
                .mapToObj(this::cells)
                .toList();
        int spare = room
                + GAP.length()
                - all.stream()
                        .mapToInt(cells -> column(cells, CUT_CELL).width + GAP.length())
                        .sum();
        long cut = all.stream()
                .filter(cells -> column(cells, CUT_CELL + 1).width > CUT_CELL)
                .count();
        int widest = Math.min(room, CUT_CELL + Math.max(0, spare) / (int) Math.max(1, cut));
        List<Column> block = new ArrayList<>(List.of(counter));
        int used = 0;
        for (List<String> cells : all) {
            Column column = column(cells, widest);
            if (used > 0 && used + column.width > room) {
                print(block);
                block.subList(1, block.size()).clear();
                used = 0;
            }
            block.add(column);
            used += column.width + GAP.length();
        }
        print(block);
        page.clear();
    }

    private List<String> cells(int index) {
        List<String> cells = new ArrayList<>(List.of(columns.names().get(index)));
        page.stream().map(row -> row[index]).forEach(cell -> cells.add(cell == null ? "" : cell));
        return cells;
    }

    private static Column column(List<String> cells, int widest) {
        List<String> cut = cells.stream().map(cell -> cut(cell, widest)).toList();
        return new Column(
                cut,
                cut.stream().mapToInt(ScreenTable::width).max().orElse(0),
                cells.stream().skip(1).allMatch(NUMBER.asMatchPredicate()));
    }

    private void print(List<Column> block) {
        out.print(begun ? "\n" : "");
        begun = true;
        for (int row = 0; row <= page.size(); row++) {
            List<String> line = new ArrayList<>();
            for (Column column : block) {
                String cell = column.cells.get(row);
                String padding = " ".repeat(column.width - width(cell));
                line.add(column.toTheRight ? padding + cell : cell + padding);
            }
            out.print(String.join(GAP, line).stripTrailing() + "\n");
            if (row == 0) {
                out.print(String.join(
                                GAP,
                                block.stream()
                                        .map(column -> "-".repeat(column.width))
                                        .toList()) + "\n");
            }
        }
    }

    private static String cut(String cell, int widest) {
        if (width(cell) <= widest) {
            return cell;
        }
        int end = 0;
        for (int used = width(cell.codePointAt(0)); used < widest; used += width(cell.codePointAt(end))) {
            end = cell.offsetByCodePoints(end, 1);
        }
        return cell.substring(0, end) + "…";
    }

    private static int width(String text) {
        return text.codePoints().map(ScreenTable::width).sum();
    }

    private static int width(int codePoint) {
        if (codePoint < 0x300) {
            return 1;
        }
        String character = Character.toString(codePoint);
        return UNSEEN.matcher(character).matches() ? 0 : WIDE.matcher(character).matches() ? 2 : 1;
    }
}
