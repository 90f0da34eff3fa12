package io.splitwright.runtime.format.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.binding.cells.Columns;
import io.splitwright.runtime.format.binding.cells.Row;
import io.splitwright.runtime.format.binding.cells.RowDecoder;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Tool;
import io.splitwright.runtime.format.scan.Lineage;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.source.ByteSource;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.text.TextType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Any bytes read the same under every cut and every buffer size. It runs in memory, to try many files. */
class HostileBytesTest {
    private static final String LOST = "lost track";
    private static final Columns COLUMNS =
            Columns.start().add("a", TextType.STRING.orAbsent()).add("b", TextType.STRING);
    private static final List<String> ALPHABETS = List.of(
            "\"\"\",,\n\rab \\#",
            "\",\n",
            "\"\n",
            "aaaaaaaaaaaa,,\n\n\"",
            "a,\n\\",
            "a,,\n\"\"\t\0-+#!\u00AC\u00A2\u008A");
    private static final List<String> CELLS = List.of(
            "", "a", "abcdefghi", "\"\"", "\"\n\"", "\",\"", "\"a,b\nc,d\n\"", "\"\"\"\"", "5\"", "\"\\\"\"", "#");

    @Test
    void noCutAndNoBufferSizeChangesTheReading() throws IOException {
        Random random = new Random(1);
        int records = 0;
        int lost = 0;
        for (int round = 0; round < 1_500; round++) {
            Dialect dialect = dialect(random);
            String text = (dialect.header() ? "a,b\n" : "") + (round % 2 == 0 ? noise(random) : rows(random));
            byte[] file = text.getBytes(ISO_8859_1);
            int recordLimit = random.nextInt(4) == 0 ? 12 : 1000;
            List<String> whole = read(new Range(file, 0, file.length), dialect, 256, recordLimit);
            records += whole.size();
            lost += whole.contains(LOST) ? 1 : 0;
            assertSameUnderEveryCut(whole, text, dialect, recordLimit, random);
        }
        assertThat(records).isGreaterThan(5_000);
        assertThat(lost).isBetween(100, 900);
    }

    @Test
    void theSameHoldsForOtherDelimitersAndEscapes() throws IOException {
        Random random = new Random(2);
        Dialect bare = Dialect.defaults().header(false);
        Dialect dump = bare.escape('\\').keepEmptyRows(true);
        List<Dialect> dialects = List.of(
                bare.delimiterText(",,"),
                bare.delimiterText(",a,").comment("#"),
                bare.delimiterText(", ").quote(Dialect.NONE).escape('\\'),
                bare.splitOnBlanks(true).comment("#"),
                bare.multiline(false).escape('\\'),
                bare.trailingDelimiter(true),
                dump.tool(Tool.POSTGRES_TEXT).quote(Dialect.NONE),
                dump.tool(Tool.MYSQL),
                dump.tool(Tool.MYSQL).lineEnd("\r\n"));
        int records = 0;
        for (int round = 0; round < 900; round++) {
            Dialect dialect = dialects.get(round % dialects.size()).maxQuotedSize(1 + random.nextInt(24));
            String text = round % 2 == 0
                    ? noise(random)
                    : rows(random).replace(",", dialect.settled().delimiter());
            byte[] file = text.getBytes(ISO_8859_1);
            List<String> whole = read(new Range(file, 0, file.length), dialect, 256, 1000);
            records += whole.size();
            assertSameUnderEveryCut(whole, text, dialect, 1000, random);
        }
        assertThat(records).isGreaterThan(2_500);
    }

    private static void assertSameUnderEveryCut(
            List<String> whole, String text, Dialect dialect, int recordLimit, Random random) throws IOException {
        byte[] file = text.getBytes(ISO_8859_1);
        for (int cut = 1; cut <= file.length; cut++) {
            int buffer = 1 + random.nextInt(40);
            List<String> joined = read(new Range(file, 0, cut), dialect, buffer, recordLimit);
            if (!joined.contains(LOST)) {
                joined.addAll(read(new Range(file, cut, file.length), dialect, buffer, recordLimit));
            }
            assertEquals(whole, joined, "cut " + cut + " of " + text);
        }
    }

    private static Dialect dialect(Random random) {
        return Dialect.defaults()
                .header(random.nextInt(8) == 0)
                .quote(random.nextInt(8) == 0 ? Dialect.NONE : '"')
                .escape(random.nextInt(3) == 0 ? '\\' : Dialect.NONE)
                .comment(List.of("#", "#-", "##", "", "", "").get(random.nextInt(6)))
                .trim(random.nextInt(5) == 0)
                .keepEmptyRows(random.nextInt(4) == 0)
                .maxQuotedSize(1 + random.nextInt(24)); // Small, so that the search starts short of the first row.
    }

    private static String noise(Random random) {
        String alphabet = ALPHABETS.get(random.nextInt(ALPHABETS.size()));
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(90), 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }

    private static String rows(Random random) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(12); i > 0; i--) {
            text.append(CELLS.get(random.nextInt(CELLS.size()))).append(',');
            text.append(CELLS.get(random.nextInt(CELLS.size())));
            text.append(List.of("\n", "\r\n", "\r", "\n\n").get(random.nextInt(4)));
        }
        return text.toString();
    }

    private static List<String> read(Range piece, Dialect dialect, int buffer, int recordLimit) throws IOException {
        FileShape shape = FileShape.text(ISO_8859_1);
        RowDecoder<String> decoder = new RowDecoder<>(piece, shape, dialect, COLUMNS) {
            @Override
            protected String decodeRow(Row row) {
                return row.cell(0).isAbsentText() + " <" + row.cell(0).toText() + "> <"
                        + row.cell(1).toText() + ">";
            }
        };
        Window window = new Window(piece, buffer, recordLimit);
        RecordScanner scanner = new RecordScanner(piece, window, new DelimitedFramer(0, decoder, ISO_8859_1), shape);
        List<String> found = new ArrayList<>();
        try {
            scanner.open(true, what -> {}, decoder::startFile);
            while (true) {
                try {
                    if (!scanner.next()) {
                        return found;
                    }
                    found.add(scanner.fileOffset() + ": " + decoder.decode(window));
                } catch (BadRecordException e) {
                    found.add(scanner.fileOffset() + ": " + e.getMessage());
                }
            }
        } catch (FramingException e) {
            found.add(LOST);
            return found;
        }
    }

    private static final class Range implements ByteSource, ReadContext {
        private final byte[] file;
        private final long start;
        private final long end;
        private int next;

        Range(byte[] file, long start, long end) {
            this.file = file;
            this.start = start;
            this.end = end;
        }

        @Override
        public int read(byte[] into, int at, int length) {
            int count = Math.min(length, file.length - next);
            if (count <= 0) {
                return -1;
            }
            System.arraycopy(file, next, into, at, count);
            next += count;
            return count;
        }

        @Override
        public void seek(long offset) {
            next = Math.toIntExact(offset);
        }

        @Override
        public long pieceStart(boolean trueOffsets) {
            return start;
        }

        @Override
        public long pieceEnd() {
            return end;
        }

        @Override
        public Settings settings() {
            return Settings.of(Map.of());
        }

        @Override
        public Piece piece() {
            return new Piece("a.csv", 0, start, end - start, file.length, 0);
        }

        @Override
        public long offset() {
            return start;
        }

        @Override
        public Lineage lineage() {
            return new Lineage();
        }

        @Override
        public void count(FormatCounter counter) {}
    }
}
