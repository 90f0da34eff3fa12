package io.splitwright.s3tests;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.When;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;

/** A record of each layout. */
final class Layouts {
    private Layouts() {}

    @DelimitedInput
    record Row(long id, String note) {}

    @FixedWidthInput(fileTrailerLines = 1)
    record Card(@Width(8) long id, @Width(600) String note) {}

    @BinaryInput
    record Packed(long id, @Width(601) String note) {}

    @FramedInput(lengthPrefix = 4, maxRecordSize = "4KiB")
    record Message(@Content String text) {}

    @FramedInput(xmlElement = "page", xmlRoot = "pages", maxRecordSize = "4KiB")
    record Page(@Content String xml) {}

    @PatternInput(value = "(?<id>\\d+): (?<note>.*)", template = "${id}: ${note}")
    record Event(long id, String note) {}

    @FixedWidthInput
    sealed interface Ledger {
        @When("B")
        record Batch(@Gap(1) @Width(8) long id) implements Ledger {}

        @When("E")
        record Entry(
                @Parent Batch batch, @Gap(1) @Width(600) String note) implements Ledger {}
    }

    @WholeFileInput(archives = true)
    record Note(@FilePath String path, @Content String text) {}
}
