package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.CONTEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Shuffled;
import io.splitwright.spark.RecordSerializer;
import java.io.OutputStream;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.serializer.SerializerInstance;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;
import scala.Tuple2;
import scala.reflect.ClassTag;

class SparkSerializerTest {
    @Shuffled
    record Route(String from, Optional<String> via) {}

    record Total(int count, Optional<Route> last) {}

    record Shift(List<DayOfWeek> days) {}

    record NamedShift(DayOfWeek day) {
        @Override
        public boolean equals(Object other) {
            return other instanceof NamedShift that && day == that.day;
        }

        @Override
        public int hashCode() {
            return day.name().hashCode();
        }
    }

    @Test
    void everyFieldTypeSurvivesAShuffleACacheOnDiskAndCollect() {
        JavaRDD<Everything> moved =
                CONTEXT.parallelize(Everything.samples(), 2).repartition(3).persist(StorageLevel.DISK_ONLY());

        assertThat(moved.count()).isEqualTo(2);
        assertThat(moved.collect())
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactlyInAnyOrderElementsOf(Everything.samples());
    }

    @Test
    void recordsAreKeysAndValuesWithOrWithoutGeneratedCode() {
        List<Route> routes = List.of(new Route("a", Optional.empty()), new Route("a", Optional.of("b")));
        List<Route> many =
                IntStream.range(0, 1000).mapToObj(i -> routes.get(i % 2)).toList();

        Map<Route, Total> totals = CONTEXT.parallelize(many, 3)
                .mapToPair(route -> new Tuple2<>(route, new Total(1, Optional.of(route))))
                .repartition(2)
                .reduceByKey((a, b) -> new Total(a.count() + b.count(), b.last()))
                .collectAsMap();

        assertThat(totals)
                .isEqualTo(Map.of(
                        routes.get(0), new Total(500, Optional.of(routes.get(0))),
                        routes.get(1), new Total(500, Optional.of(routes.get(1)))));
    }

    @Test
    void theSerializerWithoutKryoMovesTheSameRecords() {
        SerializerInstance serializer = new RecordSerializer(new SparkConf()).newInstance();
        List<Object> values = new ArrayList<>(Everything.samples());
        values.add(new Total(1, Optional.of(new Route("a", Optional.empty()))));

        assertThat(serializer.deserialize(serializer.serialize((Object) values, ClassTag.Object()), ClassTag.Object()))
                .usingRecursiveComparison()
                .isEqualTo(values);
        assertThatThrownBy(() -> serializer
                        .serializeStream(OutputStream.nullOutputStream())
                        .writeKey((Object) new Shift(List.of(DayOfWeek.MONDAY)), ClassTag.Object()))
                .hasMessageContaining("Shift cannot be a key");
    }

    @Test
    void aRecordCanBeBroadcast() {
        var shared = CONTEXT.broadcast(new Route("a", Optional.empty()));

        assertThat(CONTEXT.parallelize(List.of(1)).map(i -> shared.value()).collect())
                .containsExactly(new Route("a", Optional.empty()));
    }

    @Test
    void aKeyWhoseHashDiffersBetweenExecutorsIsRefused() {
        JavaRDD<Shift> shifts = CONTEXT.parallelize(List.of(new Shift(List.of(DayOfWeek.MONDAY))));

        assertThatThrownBy(() -> shifts.distinct(2).collect())
                .rootCause()
                .hasMessageContainingAll("Shift cannot be a key", "DayOfWeek");
    }

    @Test
    void aKeyWithAHashOfItsOwnIsTaken() {
        NamedShift monday = new NamedShift(DayOfWeek.MONDAY);

        assertThat(CONTEXT.parallelize(List.of(monday, monday), 2).distinct(2).collect())
                .containsExactly(monday);
    }
}
