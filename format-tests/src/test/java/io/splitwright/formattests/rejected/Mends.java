package io.splitwright.formattests.rejected;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileSize;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.When;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.formats.TfRecordFraming;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.StepContext;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

/** Declarations that reject records, each with its mended form. Many refuse what holds a 13. */
final class Mends {
    private Mends() {}

    private static void refuse13(Object value) {
        if (value.toString().contains("13")) {
            throw new BadRecordException("unlucky");
        }
    }

    @DelimitedInput(include = "*.csv")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Trip(int id, int seats) {}

    @DelimitedInput(include = "*.csv", nullText = "n/a", comment = "#")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record MendedTrip(int id, Optional<Integer> seats) {}

    @DelimitedInput(
            include = "*.csv",
            nullText = {"n/a", "?"})
    record PlacedTrip(
            @FilePath String path,
            @FileSize long size,
            @Offset long offset,
            @Partition int year,
            int id,
            Optional<Integer> seats) {}

    @DelimitedInput
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Sale(int id, BigDecimal sum, LocalDate day) {}

    @DelimitedInput
    record MendedSale(String id, BigDecimal sum, LocalDate day) {}

    @DelimitedInput(maxRecordSize = "2000")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Note(String text) {}

    @DelimitedInput(charset = "ISO-8859-1")
    record MendedNote(String text) {}

    @DelimitedInput(charset = "UTF-16")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Wide(int text) {}

    @DelimitedInput(charset = "UTF-16")
    record MendedWide(String text) {}

    @FixedWidthInput(skipLines = 1)
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    sealed interface Entry {
        @When("B")
        record Batch(@Width(1) String type, @Width(2) int id) implements Entry {}
    }

    @FixedWidthInput(skipLines = 1)
    sealed interface MendedEntry {
        @When("B")
        record Batch(@Width(1) String type, @Width(2) int id) implements MendedEntry {}

        @When("I")
        record Item(@Parent Batch batch, @Width(1) String type) implements MendedEntry {}

        @When("N")
        record Remark(@Width(3) String text) implements MendedEntry {}
    }

    record Head(byte size) {}

    @BinaryInput
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Sample(
            @FileHeader Head head,
            @Width(from = "head.size") String text) {
        Sample {
            refuse13(text);
        }
    }

    @BinaryInput
    record MendedSample(
            @FileHeader Head head,
            @Width(from = "head.size") String text) {}

    @FramedInput(xmlElement = "page")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Page(@Content String xml) {
        Page {
            refuse13(xml);
        }
    }

    @FramedInput(xmlElement = "page")
    record MendedPage(@Content String xml) {}

    @FramedInput(fileHeaderLines = 1)
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Titled(@FileHeader String title, @Content String text) {
        Titled {
            refuse13(text);
        }
    }

    @FramedInput(fileHeaderLines = 1)
    record MendedTitled(@FileHeader String title, @Content String text) {}

    @FramedInput(framing = TfRecordFraming.class)
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Checked(@Content String text) {}

    @WholeFileInput(include = "*.txt", archives = true)
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Text(@FilePath String path, @Content String text) {}

    @WholeFileInput(include = "*.txt", archives = true, charset = "ISO-8859-1")
    record MendedText(@FilePath String path, @Content String text) {}

    @DelimitedInput(header = false)
    record Bare(String id, String city) {}

    @FormatJob
    static final class Load {
        @MapStep
        static Optional<Trip> check(Trip trip, StepContext context) {
            if (trip.id() == 7) {
                context.reject(new Trip(0, 0), new BadRecordException("made up"));
            }
            refuse13(trip.id());
            return Optional.of(trip);
        }
    }

    @FormatJob
    static final class Reload {
        @MapStep
        static Trip fill(MendedTrip trip) {
            return new Trip(trip.id(), trip.seats().orElse(0));
        }
    }
}
