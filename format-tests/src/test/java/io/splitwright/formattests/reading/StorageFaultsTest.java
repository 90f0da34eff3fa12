package io.splitwright.formattests.reading;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapreduce.InputSplit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Note} and {@link Streamed} skip bad records, and none of these faults may be taken for one. */
class StorageFaultsTest {
    private Inputs inputs;
    private RemoteFileSystem remote;

    @BeforeEach
    void makeInputs(@TempDir Path scratch) throws IOException {
        inputs = new Inputs(scratch);
        remote = inputs.through("remote");
    }

    @AfterEach
    void nothingIsSkippedOrLeftOpen() throws IOException {
        assertThat(inputs.rejected()).isEmpty();
        assertThat(remote.stillOpen).hasValue(0);
        assertThat(ReadAheadTest.threads()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void shortReadsLoseNothing(int threads) throws Exception {
        inputs.conf.setInt("splitwright.read.ahead.threads", threads);
        inputs.write("a", "0123456789".repeat(50));
        inputs.write("b.gz", Inputs.gzip("text"));
        remote.shortReads = true;

        assertThat(inputs.read(new NoteInputFormat())).map(Note::text).containsExactly("0123456789".repeat(50), "text");
        assertThat(inputs.read(new StreamedInputFormat()))
                .map(file -> file.readAll().length)
                .containsExactly(500, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aReadOrACloseThatFailsFailsTheTask(int threads) throws Exception {
        inputs.conf.setInt("splitwright.read.ahead.threads", threads);
        inputs.write("a", "text");
        inputs.write("b.gz", Inputs.gzip("text"));

        remote.failsToRead = "b.gz";
        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat()))
                .withMessageContainingAll("b.gz", "offset 0", "connection reset");
        remote.failsToClose = "a";
        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat()))
                .withMessageContainingAll("/a:", "close timed out");
    }

    @Test
    void aCodecThatCannotStartFailsTheTask() throws Exception {
        inputs.write("a.deflate", "text");
        inputs.conf.setClass("io.compression.codecs", WithoutItsLibrary.class, CompressionCodec.class);

        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat()))
                .withMessageContainingAll("a.deflate", "no native library");
    }

    static final class WithoutItsLibrary extends DefaultCodec {
        @Override
        public CompressionInputStream createInputStream(InputStream in) {
            throw new IllegalStateException("no native library");
        }
    }

    @Test
    void aReadErrorInsideAConstructorFailsTheTask() throws Exception {
        inputs.write("a.checked", "text");
        remote.failsToRead = "a.checked";

        assertThatIOException()
                .isThrownBy(() -> inputs.read(new StreamedInputFormat()))
                .withMessageContainingAll("a.checked", "connection reset");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "remote"})
    void aFileThatVanishesFailsTheTask(String scheme) throws Exception {
        inputs.through(scheme);
        inputs.write("a", "text");
        Path file = inputs.write("vanishes", "");
        InputSplit split = inputs.plan(new NoteInputFormat());
        Files.delete(file);

        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat(), split))
                .withMessageContainingAll("vanishes", "was there when the job was planned");
    }

    @ParameterizedTest
    @CsvSource({
        "file,0,4,3",
        "file,0,4,5",
        "file,0,0,1",
        "file,4,4,5",
        "remote,0,4,3",
        "remote,0,4,5",
        "remote,0,0,1",
        "remote,4,4,0",
        "remote,4,4,5",
        "remote,4,0,1"
    })
    void aFileThatChangesLengthFailsTheTask(String scheme, int threads, int planned, int found) throws Exception {
        inputs.through(scheme);
        inputs.conf.setInt("splitwright.read.ahead.threads", threads);
        inputs.write("changes", "x".repeat(planned));
        inputs.write("stays", "text");
        InputSplit split = inputs.plan(new NoteInputFormat());
        Streamed handle = inputs.read(new StreamedInputFormat()).get(0);
        inputs.write("changes", "x".repeat(found));

        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat(), split))
                .withMessageContaining("changes has changed");
        assertThatIOException().isThrownBy(handle::readAll).withMessageContaining("changes has changed");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 512, 513, 300_000})
    void aFileThatHadoopWroteReadsBack(int length) throws Exception {
        byte[] bytes = writeWithChecksum("a", length);

        assertThat(inputs.read(new BlobInputFormat()).get(0).bytes()).isEqualTo(bytes);
        try (InputStream in =
                inputs.read(new StreamedInputFormat()).get(0).content().open()) {
            in.skipNBytes(length / 3);
            assertThat(in.readAllBytes()).isEqualTo(Arrays.copyOfRange(bytes, length / 3, length));
        }
    }

    @Test
    void aFileThatDoesNotMatchItsChecksumsFailsTheTask() throws Exception {
        byte[] bytes = writeWithChecksum("a", 1024);

        inputs.write("a", Arrays.copyOf(bytes, 512));
        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat()))
                .withMessageContaining(".a.crc");
        bytes[700]++;
        inputs.write("a", bytes);
        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat()))
                .withMessageContainingAll(".a.crc", "offset 512");

        inputs.conf.setBoolean("fs.file.checksum.verify", false);
        assertThat(inputs.read(new BlobInputFormat()).get(0).bytes()).isEqualTo(bytes);
    }

    private byte[] writeWithChecksum(String name, int length) throws IOException {
        inputs.through("file");
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        try (OutputStream out = FileSystem.getLocal(inputs.conf).create(hadoopPath(inputs.directory.resolve(name)))) {
            out.write(bytes);
        }
        assertThat(inputs.directory.resolve("." + name + ".crc")).exists();
        return bytes;
    }
}
