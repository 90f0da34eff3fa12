package io.splitwright.formattests.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordReader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadAheadTest {
    private final List<String> names = new ArrayList<>();
    private Inputs inputs;
    private RemoteFileSystem remote;

    @BeforeEach
    void makeInputs(@TempDir Path scratch) throws IOException {
        inputs = new Inputs(scratch);
        remote = inputs.through("remote");
        for (int i = 100; i < 300; i++) {
            names.add(Integer.toString(i));
            inputs.write(Integer.toString(i), new byte[1_000]);
        }
    }

    @AfterEach
    void nothingOutlivesTheReader() {
        assertThat(remote.stillOpen).hasValue(0);
        assertThat(threads()).isEmpty();
    }

    static List<Thread> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("splitwright-read-ahead"))
                .toList();
    }

    @Test
    void filesAreOpenedTogetherAndComeInOrder() throws Exception {
        remote.together = new CountDownLatch(8);

        assertThat(inputs.read(new BlobInputFormat())).map(Blob::path).isEqualTo(names);
        assertThat(remote.opened).hasValue(names.size());
    }

    @Test
    void noMoreBytesAreAheadThanTheBound() throws Exception {
        inputs.conf.set("splitwright.read.ahead.size", "5000");
        inputs.write("150", new byte[50_000]);

        int read = 0;
        try (RecordReader<Text, Blob> reader = inputs.open(new BlobInputFormat())) {
            while (reader.nextKeyValue()) {
                assertThat(reader.getCurrentValue().path()).isEqualTo(names.get(read++));
                assertThat(remote.opened).hasValueLessThanOrEqualTo(read + 5);
            }
        }
        assertThat(read).isEqualTo(names.size());
    }

    @Test
    void anErrorComesAtItsFilesTurn() throws Exception {
        remote.failsToRead = "105";

        try (RecordReader<Text, Blob> reader = inputs.open(new BlobInputFormat())) {
            for (int i = 0; i < 5; i++) {
                assertThat(reader.nextKeyValue()).isTrue();
            }
            assertThatIOException().isThrownBy(reader::nextKeyValue).withMessageContaining("/105 ");
        }
    }

    @Test
    void aReaderCanBeClosedMidway() throws Exception {
        try (RecordReader<Text, Blob> reader = inputs.open(new BlobInputFormat())) {
            assertThat(reader.nextKeyValue()).isTrue();
            assertThat(threads()).isNotEmpty();
        }
    }

    @Test
    void filesThatAreNotNeededAreNotOpened() throws Exception {
        assertThat(inputs.read(new StreamedInputFormat())).hasSameSizeAs(names);
        inputs.conf.set("splitwright.file.max.size", "999");
        assertThatIOException().isThrownBy(() -> inputs.read(new BlobInputFormat()));

        assertThat(remote.opened).hasValue(0);
    }

    /** S3A ends a stream at a length that it is given, so a whole file must not give one. */
    @Test
    void theStoreIsToldHowTheFileIsRead() throws Exception {
        inputs.read(new BlobInputFormat());

        Configuration hints = remote.hints.get("100");
        assertThat(hints.get("fs.option.openfile.read.policy")).startsWith("whole-file");
        assertThat(hints.get("fs.option.openfile.split.end")).isEqualTo("1000");
        assertThat(hints.get("fs.option.openfile.length")).isNull();
    }
}
