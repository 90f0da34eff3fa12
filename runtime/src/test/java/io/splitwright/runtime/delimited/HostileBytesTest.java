package io.splitwright.runtime.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.field.TextType;
import io.splitwright.runtime.frame.ByteSource;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.FramingException;
import io.splitwright.runtime.frame.RecordScanner;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
            String text = (dialect.header ? "a,b\n" : "") + (round % 2 == 0 ? noise(random) : rows(random));
            byte[] file = text.getBytes(ISO_8859_1);
            int recordLimit = random.nextInt(4) == 0 ? 12 : 1000;
            List<String> whole = read(new Piece(file, 0, file.length), dialect, 256, recordLimit);
            records += whole.size();
            lost += whole.contains(LOST) ? 1 : 0;
            for (int cut = 1; cut <= file.length; cut++) {
                int buffer = 1 + random.nextInt(40);
                List<String> joined = read(new Piece(file, 0, cut), dialect, buffer, recordLimit);
                if (!joined.contains(LOST)) {
                    joined.addAll(read(new Piece(file, cut, file.length), dialect, buffer, recordLimit));
                }
                assertEquals(whole, joined, "round " + round + ", cut " + cut + " of " + text);
            }
        }
        assertThat(records).isGreaterThan(5_000);
        assertThat(lost).isBetween(100, 900);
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

    private static List<String> read(Piece piece, Dialect dialect, int buffer, int recordLimit) throws IOException {
        DelimitedFramer framer = new DelimitedFramer(dialect, COLUMNS, ISO_8859_1);
        RecordScanner scanner =
                new RecordScanner(piece, new Window(piece, buffer, recordLimit), framer, FrameOptions.text(ISO_8859_1));
        List<String> found = new ArrayList<>();
        try {
            scanner.open(true, what -> {});
            while (true) {
                try {
                    if (!scanner.next()) {
                        return found;
                    }
                    Row row = framer.row();
                    found.add(scanner.fileOffset() + ": " + row.cell(0).isAbsentText() + " <"
                            + row.cell(0).toText() + "> <" + row.cell(1).toText() + ">");
                } catch (BadRecordException e) {
                    found.add(scanner.fileOffset() + ": " + e.getMessage());
                }
            }
        } catch (FramingException e) {
            found.add(LOST);
            return found;
        }
    }

    private static final class Piece implements ByteSource {
        private final byte[] file;
        private final long start;
        private final long end;
        private int next;

        Piece(byte[] file, long start, long end) {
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
    }
}
