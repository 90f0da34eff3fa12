package io.splitwright.formattests.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.LocalFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;

/** What tests want to know of an output directory. */
final class Outputs {
    private Outputs() {}

    static List<Blob> blobs(String... paths) {
        return Stream.of(paths).map(Blob::at).toList();
    }

    static List<Blob> numbered(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Blob.at("d" + i % 3 + "/f" + i + ".bin"))
                .toList();
    }

    /** The text of each file, by its relative path. */
    static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (String name : LocalJobs.filesBelow(root)) {
            contents.put(name, Files.readString(root.resolve(name)));
        }
        return contents;
    }

    static Map<String, String> contentsOf(List<Blob> blobs) {
        return blobs.stream().collect(Collectors.toMap(Blob::path, blob -> new String(blob.bytes(), UTF_8)));
    }

    static List<String> entries(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.map(entry -> entry.getFileName().toString()).toList();
        }
    }

    /** Runs a job that must fail, and gives the cause that a generated driver would print. */
    static Throwable failureOf(Job job) throws IOException, InterruptedException, ClassNotFoundException {
        try (LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            assertThat(job.waitForCompletion(false)).as("the job succeeds").isFalse();
            return failures.first().orElseThrow();
        }
    }

    /** Makes a directory of files from pairs of a name and a text. */
    static Path input(Path directory, String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Path file = directory.resolve(namesAndTexts[i]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, namesAndTexts[i + 1]);
        }
        return directory;
    }
}
