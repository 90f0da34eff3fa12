package io.splitwright.formattests.shuffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Shuffled;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.junit.jupiter.api.Test;

class ShuffleLimitsTest {
    @Shuffled
    record Chain(int depth, Optional<List<Chain>> below) {}

    private static Chain chain(int depth) {
        Chain chain = new Chain(1, Optional.empty());
        while (chain.depth() < depth) {
            chain = new Chain(chain.depth() + 1, Optional.of(List.of(chain)));
        }
        return chain;
    }

    @Test
    void aRecordCrossesUpToTheStatedDepthAndIsRefusedBeyond() throws IOException {
        Job job = Job.getInstance();
        ShuffleLimitsTest_ChainJobs.shuffleValues(job);
        SerializationFactory factory = new SerializationFactory(job.getConfiguration());
        DataOutputBuffer bytes = new DataOutputBuffer();
        Serializer<Chain> serializer = factory.getSerializer(Chain.class);
        serializer.open(bytes);

        for (int depth : new int[] {1001, 3000}) {
            assertThatThrownBy(() -> serializer.serialize(chain(depth)))
                    .hasMessageContainingAll("Chain", "nested over 1000 deep");
        }
        serializer.serialize(chain(1000));

        DataInputBuffer in = new DataInputBuffer();
        in.reset(bytes.getData(), bytes.getLength());
        Deserializer<Chain> deserializer = factory.getDeserializer(Chain.class);
        deserializer.open(in);
        Chain link = deserializer.deserialize(null);
        for (int depth = 1000; depth > 1; depth--) {
            assertThat(link.depth()).isEqualTo(depth);
            link = link.below().orElseThrow().get(0);
        }
        assertThat(link).isEqualTo(chain(1));
    }

    @Test
    void aPartitionerAndAComparatorThatTheUserChoseAreKept() throws Exception {
        Job job = Job.getInstance();
        job.setPartitionerClass(TotalOrderPartitioner.class);
        job.setSortComparatorClass(Text.Comparator.class);

        ShuffleLimitsTest_ChainJobs.shuffleKeys(job);

        assertThat(job.getPartitionerClass()).isEqualTo(TotalOrderPartitioner.class);
        assertThat(job.getSortComparator()).isInstanceOf(Text.Comparator.class);
    }
}
