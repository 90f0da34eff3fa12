package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.delimited.Tables.Bare;
import io.splitwright.formattests.delimited.Tables.Note;
import io.splitwright.formattests.delimited.Tables.Placed;
import io.splitwright.formattests.delimited.Tables.Single;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CutsTest extends CsvTest {
    @DelimitedInput(header = false, quote = DelimitedInput.NONE, escape = '\\')
    record Escaped(int id, String text) {}

    @Test
    void everySplitKnowsItsColumns() throws Exception {
        assertThat(readUnderEveryCut(new Tables_SingleInputFormat(), "h\n1\n2"))
                .containsExactly(new Single("1"), new Single("2"));
        assertThat(readUnderEveryCut(new Tables_SingleInputFormat(), "h\r\na\r\nb\r\n"))
                .containsExactly(new Single("a"), new Single("b"));
        assertThat(readUnderEveryCut(new Tables_NoteInputFormat(), "Title\n\ntext;id\na,b;1\rid;2\n"))
                .containsExactly(new Note(1, "a,b"), new Note(2, "id"));
    }

    @Test
    void quotedTextThatLooksLikeARowIsNone() throws Exception {
        assertThat(readUnderEveryCut(new Tables_BareInputFormat(), "1,\"x\n2,y\n\"\n3,z\n"))
                .containsExactly(new Bare(1, "x\n2,y\n"), new Bare(3, "z"));
    }

    @Test
    void anEscapedLineBreakAfterPlainLinesEndsNoRow() throws Exception {
        assertThat(readUnderEveryCut(new CutsTest_EscapedInputFormat(), "1,a\n2,b\n3,c\\\n4\\,d\\\n5\n6,e\n"))
                .containsExactly(
                        new Escaped(1, "a"), new Escaped(2, "b"), new Escaped(3, "c\n4,d\n5"), new Escaped(6, "e"));
    }

    @Test
    void aQuoteWithinAnUnquotedCellIsText() throws Exception {
        assertThat(readUnderEveryCut(new Tables_BareInputFormat(), "1,5\" pipe\n2,\"a,b\"\n"))
                .containsExactly(new Bare(1, "5\" pipe"), new Bare(2, "a,b"));
    }

    @Test
    void aByteOrderMarkIsNoPartOfAName() throws Exception {
        assertThat(readUnderEveryCut(new Tables_PlacedInputFormat(), "\uFEFFid\n7\n8\n"))
                .containsExactly(new Placed("in0.csv", 6, 7), new Placed("in0.csv", 8, 8));
    }

    @Test
    void aWholeTableWithinOneCellIsOneRow() throws Exception {
        String table = "5,five\n".repeat(100_000);
        Path file = file("id,text\n1,\"" + table + "\"\n" + "2,two\n".repeat(300_000) + "3,\"" + table + "\"\n");
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 300_000);
        List<Note> notes = Tasks.read(new Tables_NoteInputFormat(), conf, file);
        assertThat(notes.size()).isEqualTo(300_002);
        assertThat(notes.stream().filter(note -> note.id() != 2))
                .containsExactly(new Note(1, table), new Note(3, table));
    }

    @ParameterizedTest
    @ValueSource(strings = {".bz2", ".gz"})
    void compressedFilesReadTheSame(String extension) throws Exception {
        Random random = new Random(1);
        List<Note> notes = new ArrayList<>();
        Path file = folder.resolve("notes.csv" + extension);
        conf.setInt("bzip2.compress.blocksize", 1);
        try (OutputStream out = new CompressionCodecFactory(conf)
                .getCodec(LocalJobs.hadoopPath(file))
                .createOutputStream(Files.newOutputStream(file))) {
            out.write("A title\nid,text\n".getBytes(UTF_8));
            for (int id = 0; id < 40_000; id++) {
                notes.add(new Note(id, random.nextInt() + "\n" + random.nextInt(99) + ",x"));
                out.write((id + ",\"" + notes.get(id).text() + "\"\n").getBytes(UTF_8));
            }
        }
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, Files.size(file) / 3);
        assertThat(new Tables_NoteInputFormat()
                                .getSplits(Tasks.reading(conf, file))
                                .size()
                        > 1)
                .isEqualTo(extension.equals(".bz2"));
        assertThat(Tasks.read(new Tables_NoteInputFormat(), conf, file)).isEqualTo(notes);
    }

    /** The extra is the same for any split that is far enough into its file, so a short one shows it. */
    @ParameterizedTest
    @ValueSource(strings = {"plain text", "\"two\nlines, quoted\"", "\"\"", "5\" pipe"})
    void aSplitOf128MiBReadsUnder3PercentExtra(String cell) throws Exception {
        String row = "12345," + cell + "\n";
        Path file = file("id,text\n" + row.repeat((12 << 20) / row.length()));
        long length = 1 << 20;
        InputSplit split = new FileSplit(LocalJobs.hadoopPath(file), 6 << 20, length, new String[0]);
        TaskAttemptContext context = Tasks.attempt(conf, 0, 0);
        long before = LocalJobs.bytesRead();
        long rows = 0;
        try (RecordReader<?, Note> reader = new Tables_NoteInputFormat().createRecordReader(split, context)) {
            reader.initialize(split, context);
            while (reader.nextKeyValue()) {
                rows++;
            }
        }
        assertThat(rows - length / row.length()).isBetween(0L, 1L);
        assertThat(LocalJobs.bytesRead() - before - length).isBetween(1L, (128L << 20) * 3 / 100);
    }
}
