package io.splitwright.runtime.hadoop.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An output's record of which source gave which results: a line with the options, then one for each source. */
final class SourceRecord {
    private static final String FOLDER = "_sources";
    private static final String NAME = "made";
    private static final String FILE = FOLDER + "/" + NAME;

    final Map<String, Made> sources = new TreeMap<>();
    /** Empty if the output has no record. */
    final Optional<String> options;

    private final Directory output;

    /** While a job is {@code making} them, results that follow the first are not known. */
    record Made(long size, long modifiedAt, boolean making, List<String> results) {
        boolean isOf(Piece file) {
            return size == file.fileLength() && modifiedAt == file.modifiedAt();
        }
    }

    SourceRecord(Directory output) throws IOException {
        this.output = output;
        Replacement.finishIn(output, FOLDER);
        List<String> lines = List.of();
        if (output.has(FILE)) {
            try (InputStream in = output.open(FILE)) {
                lines = new String(in.readAllBytes(), UTF_8).lines().toList();
            }
        }
        options = lines.stream().findFirst();
        try {
            lines.stream().skip(1).forEach(this::parse);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IOException(FILE + " in " + output + " is damaged. Delete it to resume by names alone.", e);
        }
    }

    private void parse(String line) {
        List<String> cells = Stream.of(line.split(" ", -1))
                .map(cell -> URLDecoder.decode(cell, UTF_8))
                .toList();
        List<String> results = new ArrayList<>(cells.subList(4, cells.size()));
        boolean making = cells.get(3).equals("making");
        sources.put(
                cells.get(0), new Made(Long.parseLong(cells.get(1)), Long.parseLong(cells.get(2)), making, results));
    }

    void save(String newOptions) throws IOException {
        if (sources.isEmpty()) {
            output.delete(FOLDER);
            return;
        }
        StringBuilder text = new StringBuilder(newOptions).append('\n');
        sources.forEach((source, made) -> text.append(Stream.concat(
                        Stream.of(source, made.size, made.modifiedAt, made.making ? "making" : "made"),
                        made.results.stream())
                .map(cell -> URLEncoder.encode(cell.toString(), UTF_8))
                .collect(Collectors.joining(" ", "", "\n"))));
        Replacement.write(output, FOLDER, NAME, text.toString().getBytes(UTF_8));
    }
}
