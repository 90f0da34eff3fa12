package com.example;

import io.splitwright.runtime.FileOption;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The first argument names a sample to run, and the others are its paths. */
public final class Samples {
    private Samples() {}

    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "unpaid" -> keepUnpaid();
            case "fares" -> System.out.println(addFares(Path.of(args[1])));
            case "piped" -> copyStandardInput(Path.of(args[1]));
            case "shout" -> shout(Path.of(args[1]), Path.of(args[2]));
            case "ids" -> printIdsInParallel(Path.of(args[1]));
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    private static void keepUnpaid() throws IOException {
        try (Stream<Trip> trips = TripFiles.read(Path.of("trips.csv"))) {
            TripFiles.write(Path.of("unpaid.csv.gz"), trips.filter(trip -> trip.paid().isEmpty()));
        }
    }

    private static BigDecimal addFares(Path folder) throws IOException {
        try (Stream<Trip> trips = TripFiles.read(folder, FileOption.onBadRecord(System.err::println))) {
            return trips.parallel().map(Trip::fare).reduce(BigDecimal.ZERO, BigDecimal::add);
        }
    }

    private static void copyStandardInput(Path out) throws IOException {
        try (Stream<Trip> trips = TripFiles.read(System.in)) {
            TripFiles.write(out, trips.toList());
        }
    }

    private static void shout(Path in, Path out) throws IOException {
        try (Stream<Note> notes = NoteFiles.read(in)) {
            NoteFiles.write(out, notes.map(note -> new Note(note.path(), note.text().toUpperCase(Locale.ROOT))));
        }
    }

    private static void printIdsInParallel(Path file) throws IOException {
        Set<Thread> readers = ConcurrentHashMap.newKeySet();
        try (Stream<Trip> trips = TripFiles.read(file)) {
            trips.parallel()
                    .peek(trip -> readers.add(Thread.currentThread()))
                    .map(Trip::id)
                    .toList()
                    .forEach(System.out::println);
        }
        System.err.println(readers.size());
    }
}
