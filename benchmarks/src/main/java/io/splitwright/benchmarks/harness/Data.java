package io.splitwright.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** Where a workload's data lies, and how much of it there is. */
public final class Data {
    private static final long SEED = 42;

    private final Path dir;
    private final boolean tiny;
    private final int scale;
    private final Deque<AutoCloseable> resources = new ArrayDeque<>();

    Data(Path dir, boolean tiny, int scale) {
        this.dir = dir;
        this.tiny = tiny;
        this.scale = scale;
    }

    /** The same data in a child JVM, from its {@link #arguments}. */
    Data(List<String> arguments) {
        this(Path.of(arguments.get(0)), Boolean.parseBoolean(arguments.get(1)), Integer.parseInt(arguments.get(2)));
    }

    /** A directory of the workload's own, deleted after the run. */
    public Path dir() {
        return dir;
    }

    /** A path under {@link #dir} that does not exist yet, for the output of one round. */
    public Path freshPath() throws IOException {
        return Files.createTempDirectory(dir, "round").resolve("out");
    }

    /** Picks a number of files or records. It is ten times as much for the second half of {@code --scale}. */
    public int count(int normal, int whenTiny) {
        return Math.multiplyExact(tiny ? whenTiny : normal, scale);
    }

    public boolean isTiny() {
        return tiny;
    }

    /** A new generator that gives the same numbers in every run. */
    public Random random() {
        return new Random(SEED);
    }

    /** Closes a resource, such as a cluster, when the workload's comparisons are over. */
    public <R extends AutoCloseable> R closing(R resource) {
        resources.push(resource);
        return resource;
    }

    List<String> arguments() {
        return List.of(dir.toString(), Boolean.toString(tiny), Integer.toString(scale));
    }

    void closeResources() throws Exception {
        while (!resources.isEmpty()) {
            resources.pop().close();
        }
    }
}
