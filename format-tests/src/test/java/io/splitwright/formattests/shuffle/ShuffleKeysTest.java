package io.splitwright.formattests.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.Shuffled;
import io.splitwright.runtime.FieldConverter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapreduce.Partitioner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShuffleKeysTest {
    private final Random random = new Random(20261231);

    @Test
    void theRawComparatorAgreesWithComparingTheValues() throws Exception {
        Shuffling<Everything> shuffling = new Shuffling<>(Everything.class, EverythingJobs::shuffleKeys);
        Partitioner<Everything, Object> partitioner = shuffling.partitioner();
        int size = Everything.DOMAINS.size();
        for (int round = 0; round < 300 * size; round++) {
            // Equal up to one component, so that each component gets to decide; half the time equal after it too.
            Object[] left = Everything.randomValues(random);
            Object[] right = random.nextBoolean() ? left.clone() : Everything.randomValues(random);
            System.arraycopy(left, 0, right, 0, round % size);
            right[round % size] = Everything.pick(Everything.DOMAINS.get(round % size), random);
            int expected = IntStream.range(0, size)
                    .map(i -> Integer.signum(Everything.DOMAINS.get(i).compare(left[i], right[i])))
                    .filter(result -> result != 0)
                    .findFirst()
                    .orElse(0);

            Everything first = Everything.of(left);
            Everything second = Everything.of(right);
            assertThat(Integer.signum(shuffling.compareRaw(first, second)))
                    .as("%s against %s", first, second)
                    .isEqualTo(expected);
            assertThat(Integer.signum(shuffling.compareObjects(first, second))).isEqualTo(expected);
            if (expected == 0) {
                assertThat(partitioner.getPartition(first, "", 1009))
                        .isEqualTo(partitioner.getPartition(second, "", 1009));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void recordsComeBackAsTheyWere(boolean asKeys) throws Exception {
        List<Everything> records = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            records.add(Everything.of(Everything.randomValues(random)));
        }
        List<Everything> back = new Shuffling<>(
                        Everything.class, asKeys ? EverythingJobs::shuffleKeys : EverythingJobs::shuffleValues)
                .roundTrip(records);

        assertThat(back).hasSameSizeAs(records);
        for (int i = 0; i < records.size(); i++) {
            assertThat(back.get(i).values()).isEqualTo(records.get(i).values());
        }
    }

    @Shuffled
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Attachment(
            byte[] bytes, @ConvertedBy(NotEmpty.class) String name) {}

    static final class NotEmpty implements FieldConverter<String> {
        @Override
        public String parse(String text) {
            return text;
        }

        @Override
        public String format(String name) {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("no name");
            }
            return name;
        }
    }

    @Test
    void aRecordThatFailsHalfwayLeavesNothingInTheNext() throws IOException {
        Serialization<Attachment> serialization =
                new Shuffling<>(Attachment.class, ShuffleKeysTest_AttachmentJobs::shuffleValues).serialization();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Serializer<Attachment> serializer = serialization.getSerializer(Attachment.class);
        serializer.open(bytes);
        assertThatThrownBy(() -> serializer.serialize(new Attachment(new byte[] {1}, "")))
                .hasMessage("no name");
        serializer.serialize(new Attachment(new byte[] {2}, "second"));

        Deserializer<Attachment> deserializer = serialization.getDeserializer(Attachment.class);
        deserializer.open(new ByteArrayInputStream(bytes.toByteArray()));
        assertThat(deserializer.deserialize(null).bytes()).containsExactly(2);
    }

    @Shuffled
    record Sequential(int id) {}

    @Test
    void keysThatDifferLittleSpreadOverThePartitions() throws Exception {
        Partitioner<Sequential, Object> partitioner =
                new Shuffling<>(Sequential.class, ShuffleKeysTest_SequentialJobs::shuffleKeys).partitioner();
        int[] sizes = new int[16];
        IntStream.range(0, 16_000).forEach(id -> sizes[partitioner.getPartition(new Sequential(id * 16), "", 16)]++);
        assertThat(IntStream.of(sizes)).allMatch(size -> size > 800 && size < 1200);
    }

    @Test
    void equalKeysGetOnePartitionInAnotherJvm() throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        // Another way to make identity hashes, on which those of enums and arrays rest.
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:hashCode=3",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ShuffleKeysTest.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(new String(other.getInputStream().readAllBytes(), UTF_8)).isEqualTo(somePartitions());
        assertThat(other.waitFor()).isZero();
    }

    public static void main(String[] args) throws Exception {
        System.out.print(somePartitions());
    }

    private static String somePartitions() throws Exception {
        Partitioner<Everything, Object> partitioner =
                new Shuffling<>(Everything.class, EverythingJobs::shuffleKeys).partitioner();
        Random seeded = new Random(7);
        List<Integer> partitions = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            partitions.add(partitioner.getPartition(Everything.of(Everything.randomValues(seeded)), "", 1009));
        }
        return partitions.toString();
    }
}
