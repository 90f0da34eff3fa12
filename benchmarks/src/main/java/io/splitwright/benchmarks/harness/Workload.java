package io.splitwright.benchmarks.harness;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** One benchmark. A public class with {@code @AutoService(Workload.class)} is found by itself. */
public interface Workload {
    /** Its name on the command line. */
    String name();

    /** Writes the seeded input under {@link Data#dir}. It is not timed. */
    void prepare(Data data) throws Exception;

    /** Says what to measure. Child JVMs call it too, without {@link #prepare}: the two share nothing but files. */
    List<Comparison<?>> comparisons(Data data) throws Exception;

    static List<Workload> all() {
        return ServiceLoader.load(Workload.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Workload::name))
                .toList();
    }

    static Workload named(String name) {
        return all().stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no benchmark named " + name));
    }
}
