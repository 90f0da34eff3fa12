package io.splitwright.formattests.plain;

import static io.splitwright.formattests.plain.PlainReadingTest.all;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.formattests.support.WithoutArchives;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainWritingTest {
    @TempDir
    Path folder;

    @WholeFileInput
    record Page(@FilePath String path, @Content String text) {}

    @Test
    void whatIsWrittenReadsBackHereAndInAJob() throws Exception {
        List<Trip> trips = Trip.seeded(300);
        for (String name : List.of("new/trips.csv", "trips.csv.gz")) {
            Path file = folder.resolve(name);
            TripFiles.write(file, trips.parallelStream());
            assertThat(all(TripFiles.read(file)))
                    .isEqualTo(trips)
                    .isEqualTo(Tasks.read(new TripInputFormat(), new Configuration(), file));
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("trips.csv.gz")))) {
            assertThat(folder.resolve("new/trips.csv")).hasBinaryContent(in.readAllBytes());
        }
    }

    @Test
    void aFailureLeavesTheEarlierFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("trips.csv"), "earlier");
        List<Trip> trips = new ArrayList<>(Trip.seeded(20_000));
        trips.add(new Trip(1, "\ud800", BigDecimal.ONE));

        assertThatThrownBy(() -> TripFiles.write(file, trips))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("trips.csv", "note");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("trips.csv");
    }

    @Test
    void aFileCanBeRewrittenFromItselfAndStaysPrivate() throws IOException {
        Path file = folder.resolve("trips.csv");
        TripFiles.write(file, Trip.seeded(10));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        try (Stream<Trip> trips = TripFiles.read(file)) {
            TripFiles.write(file, trips.filter(trip -> trip.id() < 2));
        }
        assertThat(all(TripFiles.read(file))).map(Trip::id).containsExactly(0L, 1L);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @ExtendWith(WithoutArchives.class)
    void aNameThatPromisesAnotherCompressionIsRefused() {
        Map.of(
                        "a.csv.bz2",
                        "splitwright-runtime-archives",
                        "a.csv.xz",
                        "splitwright-runtime-archives",
                        "a.csv.zip",
                        "a zip archive",
                        "a.tgz",
                        "a tar archive",
                        "a.csv.snappy",
                        "gzip")
                .forEach((name, words) -> assertThatThrownBy(() -> TripFiles.write(folder.resolve(name), List.of()))
                        .hasMessageContainingAll(name, words));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void wholeFilesAppearTogetherInANewFolder() throws IOException {
        Path pages = folder.resolve("pages");
        List<Page> two = List.of(new Page("a/b.txt", "one"), new Page("c 写.txt", ""));
        PlainWritingTest_PageFiles.write(pages, two);
        assertThat(all(PlainWritingTest_PageFiles.read(pages))).isEqualTo(two);
        assertThatThrownBy(() -> PlainWritingTest_PageFiles.write(pages, two))
                .hasMessageContaining("new or an empty folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "a/b", "../b", "/b", ""})
    void aPathThatClashesOrLeavesTheFolderWritesNothing(String path) {
        assertThatThrownBy(() -> PlainWritingTest_PageFiles.write(
                        folder.resolve("pages"), List.of(new Page("a", "1"), new Page(path, "2"))))
                .hasMessageContaining('"' + path + '"');
        assertThat(folder).isEmptyDirectory();
    }
}
