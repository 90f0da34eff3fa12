package io.splitwright.spark.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.store.Directory;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Which batch of a stream each file belongs to, in the stream's checkpoint. A batch has a file of its own, named by its
 * number, with a line for each input file: the batch's number, a space, and the URL-encoded path. Every hundredth also has the
 * lines of all before it, and replaces their files.
 */
final class BatchLog {
    private static final int BATCHES_IN_A_SUMMARY = 100;

    private final Directory directory;
    private final Map<String, Long> batches = new HashMap<>();
    private long last = -1;

    BatchLog(Directory directory) throws IOException {
        this.directory = directory;
        for (String name : logged()) {
            last = Math.max(last, Long.parseLong(name));
            try (InputStream in = directory.open(name)) {
                new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .map(line -> line.split(" ", 2))
                        .forEach(line -> batches.put(URLDecoder.decode(line[1], UTF_8), Long.parseLong(line[0])));
            }
        }
    }

    /** The number of the last batch, or -1. */
    long last() {
        return last;
    }

    boolean has(String location) {
        return batches.containsKey(location);
    }

    /** The files of the batches after {@code from}, up to and with {@code to}. */
    Set<String> between(long from, long to) {
        return batches.entrySet().stream()
                .filter(file -> file.getValue() > from && file.getValue() <= to)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    void add(List<String> locations) throws IOException {
        long batch = last + 1;
        boolean isSummary = (batch + 1) % BATCHES_IN_A_SUMMARY == 0;
        Map<String, Long> lines = new HashMap<>(isSummary ? batches : Map.of());
        locations.forEach(location -> lines.put(location, batch));
        String draft = "." + UUID.randomUUID() + ".tmp";
        try (OutputStream out = new BufferedOutputStream(directory.create(draft))) {
            for (Map.Entry<String, Long> line : lines.entrySet()) {
                out.write((line.getValue() + " " + URLEncoder.encode(line.getKey(), UTF_8) + "\n").getBytes(UTF_8));
            }
        }
        if (!directory.moveIfFree(draft, Long.toString(batch))) {
            throw new IOException("Another stream has written batch " + batch + " in " + directory
                    + ". Give each stream a checkpoint of its own.");
        }
        batches.putAll(lines);
        last = batch;
        for (String name : isSummary ? logged() : List.<String>of()) {
            if (Long.parseLong(name) < batch) {
                directory.delete(name);
            }
        }
    }

    private List<String> logged() throws IOException {
        return directory.list("").stream().filter(name -> name.matches("\\d+")).toList();
    }
}
