package io.splitwright.benchmarks.csv;

import io.splitwright.benchmarks.harness.Data;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Seeded rows of about 70 bytes. One product in five needs quotes, and one city in twelve is beyond ASCII. */
final class Sales {
    private static final List<String> CITIES = List.of(
            "Oslo",
            "Amsterdam",
            "San Francisco",
            "Lima",
            "Cape Town",
            "Singapore",
            "Zürich",
            "Nairobi",
            "Buenos Aires",
            "Toronto",
            "Melbourne",
            "Seoul");
    private static final List<String> WORDS = List.of(
            "steel", "red", "garden", "cable", "adapter", "lamp", "waterproof", "box", "kit", "premium", "hose", "XL");

    private Sales() {}

    static Sale next(long id, Random random) {
        StringBuilder product = new StringBuilder(pick(WORDS, random));
        for (int word = 1 + random.nextInt(4); word > 0; word--) {
            product.append(' ').append(pick(WORDS, random));
        }
        int kind = random.nextInt(50);
        product.append(kind == 0 ? " 12\"" : kind < 10 ? ", " + pick(WORDS, random) : "");
        return new Sale(
                id,
                pick(CITIES, random),
                product.toString(),
                1 + random.nextInt(500),
                (1 + random.nextInt(100_000)) / 100.0,
                random.nextBoolean(),
                1_700_000_000_000L + random.nextInt(Integer.MAX_VALUE));
    }

    /** The file of a million rows that the readers share. */
    static Path file(Data data) {
        return data.dir().resolve("sales.csv");
    }

    static void write(Data data) throws IOException {
        write(file(data), data.count(1_000_000, 1000), data.random());
    }

    /** Writes a file without the code under test. */
    static void write(Path file, long rows, Random random) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(Sale.HEADER + "\n");
            for (long id = 0; id < rows; id++) {
                out.write(HandWritten.line(next(id, random)) + "\n");
            }
        }
    }

    /** Writes a copy of their file in which each line is spelled otherwise. */
    static void respell(Data data, Path copy, Charset charset, UnaryOperator<String> spelling) throws IOException {
        try (Stream<String> lines = Files.lines(file(data));
                Writer out = Files.newBufferedWriter(copy, charset)) {
            for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
                out.write(spelling.apply(each.next()) + "\n");
            }
        }
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
