package io.splitwright.formattests.shuffle;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** Sends records through the serialization, the comparator and the partitioner that a job is set up with. */
final class Shuffling<T> {
    private final Job job;
    private final Serialization<T> serialization;
    private final Class<T> type;
    private final RawComparator<T> comparator;

    @SuppressWarnings("unchecked")
    Shuffling(Class<T> type, Consumer<Job> setUp) throws IOException {
        this.job = Job.getInstance();
        setUp.accept(job);
        this.type = type;
        this.serialization = new SerializationFactory(job.getConfiguration()).getSerialization(type);
        this.comparator = (RawComparator<T>) job.getSortComparator();
    }

    Serialization<T> serialization() {
        return serialization;
    }

    byte[] bytes(List<T> records) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Serializer<T> serializer = serialization.getSerializer(type);
        serializer.open(bytes);
        for (T record : records) {
            serializer.serialize(record);
        }
        return bytes.toByteArray();
    }

    List<T> roundTrip(List<T> records) throws IOException {
        InputStream bytes = new ByteArrayInputStream(bytes(records));
        Deserializer<T> deserializer = serialization.getDeserializer(type);
        deserializer.open(bytes);
        List<T> back = new ArrayList<>();
        while (bytes.available() > 0) {
            back.add(deserializer.deserialize(null));
        }
        return back;
    }

    /** Compares the two where they lie side by side in one buffer, as they do in Hadoop's. */
    int compareRaw(T left, T right) throws IOException {
        int first = bytes(List.of(left)).length;
        byte[] both = bytes(List.of(left, right));
        return comparator.compare(both, 0, first, both, first, both.length - first);
    }

    int compareObjects(T left, T right) {
        return comparator.compare(left, right);
    }

    @SuppressWarnings("unchecked")
    Partitioner<T, Object> partitioner() throws ClassNotFoundException {
        return (Partitioner<T, Object>) ReflectionUtils.newInstance(job.getPartitionerClass(), job.getConfiguration());
    }
}
