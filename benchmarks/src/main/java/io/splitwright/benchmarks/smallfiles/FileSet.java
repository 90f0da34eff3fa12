package io.splitwright.benchmarks.smallfiles;

import io.splitwright.benchmarks.harness.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded files of 8 to 24 kB, in 20 directories. */
record FileSet(Path root, int count) {
    private static final int DIRECTORIES = 20;
    private static final int SMALLEST = 8_000;
    private static final int LARGEST = 24_000;

    /** {@code -Dbenchmarks.files} changes the count, as the peers take minutes over the usual one. */
    static FileSet of(Data data, int usualCount) {
        return new FileSet(
                data.dir().resolve("in"), data.count(Integer.getInteger("benchmarks.files", usualCount), 24));
    }

    static String name(int index) {
        return "d" + index % DIRECTORIES + "/f" + index + ".bin";
    }

    void write(Random random) throws IOException {
        for (int i = 0; i < count; i++) {
            byte[] bytes = new byte[random.nextInt(SMALLEST, LARGEST + 1)];
            random.nextBytes(bytes);
            Files.createDirectories(root.resolve(name(i)).getParent());
            Files.write(root.resolve(name(i)), bytes);
        }
    }

    long bytes() throws IOException {
        long bytes = 0;
        for (int i = 0; i < count; i++) {
            bytes += Files.size(root.resolve(name(i)));
        }
        return bytes;
    }

    /** The floor: no Hadoop, no listing, one thread. */
    Tally readPlainly() throws IOException {
        Tally tally = Tally.NONE;
        for (int i = 0; i < count; i++) {
            tally = tally.plus(Files.readAllBytes(root.resolve(name(i))));
        }
        return tally;
    }

    /** The floor: no Hadoop, no listing, no commit, one thread. */
    Path copyPlainly(Path output) throws IOException {
        for (int i = 0; i < count; i++) {
            Path copy = output.resolve(name(i));
            if (i < DIRECTORIES) {
                Files.createDirectories(copy.getParent());
            }
            Files.write(copy, Files.readAllBytes(root.resolve(name(i))));
        }
        return output;
    }

    /** The path and the checksum of each data file below {@code output}. */
    static Map<Path, Tally> digest(Path output) throws IOException {
        Map<Path, Tally> files = new HashMap<>();
        try (Stream<Path> paths = Files.walk(output)) {
            for (Path path :
                    paths.filter(path -> path.toString().endsWith(".bin")).toList()) {
                files.put(output.relativize(path), Tally.NONE.plus(Files.readAllBytes(path)));
            }
        }
        return files;
    }
}
