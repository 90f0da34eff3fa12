package io.splitwright.hivetests;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.When;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The records of the tests' tables, with seeded data. */
@SuppressWarnings("ArrayRecordComponent") // Bytes are compared in their files.
final class Records {
    private Records() {}

    /** Each company is followed by its contacts, which point back to it. */
    @FramedInput(lengthPrefix = 4, lengthSize = 2)
    record Segments(@Content Segment segment) {}

    @BinaryInput(charset = "IBM037")
    sealed interface Segment {}

    @When("C")
    record Company(@Gap(1) int id, @Width(12) String name) implements Segment {}

    @When("P")
    record Contact(
            @Parent Company company,
            @Gap(1) @Width(5) @Packed @ImpliedDecimals(2) BigDecimal owed) implements Segment {}

    @DelimitedInput(include = "*.csv")
    record Zone(String city, String zone) {}

    @FixedWidthInput(include = "*.txt")
    record Rate(@Width(8) String zone, @Width(3) int tax) {}

    @DelimitedInput
    record Sale(@Partition int yr, @Partition("store_city") Optional<String> city, long cents) {
        Sale {
            if (yr < 2000) {
                throw new IllegalArgumentException("too early");
            }
        }
    }

    @DelimitedInput
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 0.5)
    record Reading(int id, double celsius) {
        Reading {
            if (celsius < -273.15) {
                throw new IllegalArgumentException("too cold");
            }
        }
    }

    @PatternInput(value = "EOF (?<lines>\\d+)", template = "EOF ${lines}")
    record Totals(int lines) {}

    @DelimitedInput(delimiter = '|', fileTrailerLines = 1)
    record Entity(
            int id,
            String name,
            @FileTrailer(count = "lines") Totals totals) {}

    @DelimitedInput
    record Exact(
            boolean flag,
            byte tiny,
            short small,
            float single,
            double twice,
            BigDecimal wide,
            BigInteger whole,
            LocalDate born,
            LocalDateTime seen,
            Instant stamp,
            Duration span,
            OffsetDateTime zoned,
            Year vintage,
            UUID tag,
            Optional<String> note) {}

    @BinaryInput
    record Block(int id, @Width(3) byte[] raw, @Count(2) List<Point> points) {}

    record Point(short x, short y) {}

    @WholeFileInput
    record Scan(@FilePath String path, @Content FileContent content) {}

    /** Their cities hold commas, quotes, and line breaks before what looks like a row. */
    static List<Trip> trips(int from, int to) {
        List<String> cities = List.of("Oslo", "Bonn, \"old\"", "Rom\n7,Nice,1.00,\nend", "写真");
        Random random = new Random(from);
        return IntStream.range(from, to)
                .mapToObj(id -> new Trip(
                        id,
                        cities.get(random.nextInt(4)),
                        BigDecimal.valueOf(random.nextInt(1000) * 10L + 1, 2),
                        Optional.of(LocalDate.ofEpochDay(19_000L + id)).filter(day -> id % 3 > 0)))
                .toList();
    }

    static List<Segments> segments(int companies) {
        List<Segments> all = new ArrayList<>();
        for (int id = 0; id < companies; id++) {
            Company company = new Company(id, "Firm " + id);
            all.add(new Segments(company));
            for (int i = 0; i < id % 7; i++) {
                all.add(new Segments(new Contact(company, BigDecimal.valueOf(id * 100L + i * 10L, 2))));
            }
        }
        return all;
    }

    @SuppressWarnings("unchecked") // Each test's list holds records of one type.
    static <T> Path write(Path file, List<T> records) throws IOException {
        Files.createDirectories(file.getParent());
        RecordFormat.of((Class<T>) records.get(0).getClass()).orElseThrow().write(file, records);
        return file;
    }

    static <T> List<T> read(Class<T> type, Path path) throws IOException {
        try (Stream<T> records = RecordFormat.of(type).orElseThrow().read(path)) {
            return records.toList();
        }
    }

    /** The files below a folder. Hidden ones are not even looked at, as Hive deletes its staging folders meanwhile. */
    static List<String> names(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> !name.startsWith("."))
                .flatMap(name -> Files.isDirectory(folder.resolve(name))
                        ? names(folder.resolve(name)).stream().map(inner -> name + "/" + inner)
                        : Stream.of(name))
                .sorted()
                .toList();
    }
}
