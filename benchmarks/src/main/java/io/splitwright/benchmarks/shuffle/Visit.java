package io.splitwright.benchmarks.shuffle;

import io.splitwright.annotations.Shuffled;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The key that is sorted. */
@Shuffled
record Visit(String city, int day, long visitor) {
    private static final List<String> CITIES = IntStream.range(0, 500)
            .mapToObj(i -> "City of " + Integer.toString(i * 7919, 36))
            .toList();

    static Visit random(Random random) {
        return new Visit(CITIES.get(random.nextInt(CITIES.size())), random.nextInt(365), random.nextLong());
    }

    long digest() {
        return (city.hashCode() * 31L + day) * 31 + visitor;
    }
}
