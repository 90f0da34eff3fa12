package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.blobs;
import static io.splitwright.formattests.output.Outputs.contents;
import static io.splitwright.formattests.output.Outputs.contentsOf;
import static io.splitwright.formattests.output.Outputs.entries;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FileContent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeFileWritingTest {
    @WholeFileInput(charset = "ISO-8859-1")
    record Unnamed(@Content String text) {}

    @WholeFileInput(decompress = true)
    record Note(@FilePath String path, @Content String text) {}

    @WholeFileInput
    record Handle(@FilePath String path, @Content FileContent content) {}

    @TempDir
    Path scratch;

    private Configuration conf;
    private Path out;

    @BeforeEach
    void configure() {
        conf = LocalJobs.configuration(scratch);
        out = scratch.resolve("out");
    }

    private SteppedJob<Blob> job() throws Exception {
        return new SteppedJob<>(BlobOutputFormat::new, conf, out);
    }

    @Test
    void namesArriveIntactAlsoInDirectoriesThatTasksShare() throws Exception {
        List<Blob> first =
                blobs("shot 10:30.png", "a,b.png", "[1].png", "a/x.png", "c:d/e:f", "_DSC0001.JPG", "a/.env");
        List<Blob> second = blobs("50%20off.png", "b/x.png", "c:d/g:h", "a/_SUCCESS", "a/_temporary/x", "?#\\ \n");
        SteppedJob<Blob> job = job();
        job.run(0, first);
        job.run(1, second);
        job.commit();

        assertThat(contents(out))
                .containsAllEntriesOf(contentsOf(first))
                .containsAllEntriesOf(contentsOf(second))
                .hasSize(first.size() + second.size());
        assertThat(entries(out)).contains("_SUCCESS").doesNotContain("_temporary", "_splitwright");
    }

    @Test
    void namesThatAreNotAsciiReadBackInAnyLocale() throws Exception {
        SteppedJob<Blob> job = job();
        job.run(0, blobs("ä 写真.png", "é/1"));
        job.run(1, blobs("é/😀"));
        job.commit();

        assertThat(Tasks.read(new BlobInputFormat(), conf, out))
                .extracting(Blob::path)
                .containsExactlyInAnyOrder("ä 写真.png", "é/1", "é/😀");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../x",
                "a/../../x",
                "/x",
                "",
                ".",
                "a//b",
                "a/",
                "./a",
                "_SUCCESS",
                "_SUCCESS/x",
                "_temporary/x",
                "_rejected/x",
                "_splitwright/x",
                ".x.crc",
                "a\0b",
                "a\uD800"
            })
    void aPathThatIsNotSafeIsRefusedAndLeavesNoTrace(String path) throws Exception {
        SteppedJob<Blob> job = job();
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0);

        assertThatThrownBy(() -> attempt.write(blobs(path)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("Cannot write \"" + path + "\"");

        attempt.write(blobs("fine")).commit();
        job.commit();
        assertThat(LocalJobs.filesBelow(scratch)).containsExactly("out/_SUCCESS", "out/fine");
    }

    @ParameterizedTest
    @CsvSource({"x.png, x.png", "x, x/y", "x/y/z, x/y"})
    void aClashWithinATaskIsFinalEvenIfItIsCaught(String first, String second) throws Exception {
        SteppedJob<Blob>.Attempt attempt = job().start(0, 0).write(blobs(first, "other"));

        assertThatThrownBy(() -> attempt.write(blobs(second)))
                .hasMessageContainingAll('"' + first + '"', '"' + second + '"');
        assertThatThrownBy(attempt::close).hasMessageContaining('"' + second + '"');
        assertThatThrownBy(attempt::commitUnclosed).hasMessageContaining("cannot commit");
    }

    @Test
    void namesThatOnlyBeginAlikeDoNotClash() throws Exception {
        List<Blob> blobs = blobs("x", "xy", "x.d/y", "y/x", "y/xx/x", "X");
        Tasks.write(new BlobOutputFormat<>(), conf, out, blobs);

        assertThat(contents(out)).isEqualTo(contentsOf(blobs));
    }

    @Test
    void aTaskWithoutRecordsAndAnEmptyFileAreFine() throws Exception {
        SteppedJob<Blob> job = job();
        job.run(0, List.of());
        job.run(1, List.of(Blob.of("empty", "")));
        job.commit();

        assertThat(entries(out)).containsExactlyInAnyOrder("empty", "_SUCCESS");
        assertThat(out.resolve("empty")).isEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({"000, rw-rw-rw-, rwxrwxrwx", "027, rw-r-----, rwxr-x---", "077, rw-------, rwx------"})
    void theConfiguredUmaskIsHonoured(String umask, String files, String directories) throws Exception {
        conf.set("fs.permissions.umask-mode", umask);
        Tasks.write(new BlobOutputFormat<>(), conf, out, blobs("a/b/one", "a/two", "c/three"));

        try (Stream<Path> all = Files.walk(out)) {
            assertThat(all)
                    .hasSize(8)
                    .allSatisfy(path -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                            .isEqualTo(Files.isDirectory(path) ? directories : files));
        }
    }

    @Test
    void anExistingOutputIsRefused() throws Exception {
        Files.createDirectory(out);

        assertThatThrownBy(() -> Tasks.write(new BlobOutputFormat<>(), conf, out, blobs("x")))
                .hasMessageContaining("already exists");
    }

    @Test
    void aNameThatTheFileSystemForbidsIsAnErrorThatSaysSo() throws Exception {
        conf.setClass("fs.file.impl", ChecksummedDisk.class, FileSystem.class);
        conf.setBoolean("fs.file.impl.disable.cache", true);
        SteppedJob<Blob>.Attempt attempt = job().start(0, 0);

        assertThatThrownBy(() -> attempt.writeAndClose(blobs("shot 10:30.png")))
                .hasMessageContainingAll("\"shot 10:30.png\"", "forbids this name");
    }

    /** Not bypassed, as it is a subclass. Hadoop cannot name the checksum of a file that has a colon. */
    public static final class ChecksummedDisk extends LocalFileSystem {}

    @Test
    void theKeyNamesARecordThatHasNoPath() throws Exception {
        OutputFormat<Object, Unnamed> format = new WholeFileWritingTest_UnnamedOutputFormat<>();
        SteppedJob<Unnamed> job = new SteppedJob<>(() -> format, conf, out);
        SteppedJob<Unnamed>.Attempt attempt = job.start(0, 0);
        RecordWriter<Object, Unnamed> writer = format.getRecordWriter(job.context());

        writer.write(new Text("a/b.txt"), new Unnamed("café"));
        assertThatThrownBy(() -> writer.write(NullWritable.get(), new Unnamed("x")))
                .hasMessageContaining("no @FilePath");
        assertThatThrownBy(() -> writer.write("price.txt", new Unnamed("5 €")))
                .hasMessageContainingAll("price.txt", "U+20AC", "ISO-8859-1");
        assertThatThrownBy(() -> writer.write("none.txt", new Unnamed(null)))
                .hasMessageContainingAll("none.txt", "null");
        writer.close(job.context());
        writer.close(job.context());
        assertThatThrownBy(() -> writer.write("late.txt", new Unnamed("x"))).hasMessageContaining("closed");
        attempt.commit();
        job.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a/b.txt");
        assertThat(out.resolve("a/b.txt")).hasBinaryContent(new byte[] {'c', 'a', 'f', (byte) 0xE9});
    }

    @Test
    void onlyItsNameCompressesAFile() throws Exception {
        conf.setBoolean(FileOutputFormat.COMPRESS, true);
        List<Note> notes = List.of(
                new Note("10:30.gz", "zipped"),
                new Note("b.txt", "plain"),
                new Note("c.bz2", ""),
                new Note("d", "\uFEFFx"));
        Tasks.write(new WholeFileWritingTest_NoteOutputFormat<>(), conf, out, notes);

        try (InputStream in = new GZIPInputStream(Files.newInputStream(out.resolve("10:30.gz")))) {
            assertThat(in).hasContent("zipped");
        }
        assertThat(out.resolve("b.txt")).hasContent("plain");
        assertThat(Tasks.read(new WholeFileWritingTest_NoteInputFormat(), conf, out))
                .containsExactlyInAnyOrderElementsOf(notes);
    }

    @Test
    void handlesOfEverySizeAreCopied() throws Exception {
        Path in = Files.createDirectory(scratch.resolve("in"));
        Random random = new Random(1);
        List<Integer> sizes = List.of(0, 1, (256 << 10) - 1, 256 << 10, (256 << 10) + 1, 1_000_000);
        for (int size : sizes) {
            byte[] bytes = new byte[size];
            random.nextBytes(bytes);
            Files.write(in.resolve("f" + size), bytes);
        }
        List<Handle> handles = Tasks.read(new WholeFileWritingTest_HandleInputFormat(), conf, in);
        Tasks.write(new WholeFileWritingTest_HandleOutputFormat<>(), conf, out, handles);

        assertThat(sizes)
                .allSatisfy(size -> assertThat(out.resolve("f" + size)).hasSameBinaryContentAs(in.resolve("f" + size)));
    }
}
