package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;

/** The formats that several tests share. */
final class Declared {
    private Declared() {}

    @FramedInput
    record Line(@Content String text) {}

    @FramedInput
    @OnBadRecord(SKIP)
    record Lenient(@Content String text) {}

    @FramedInput
    record Placed(@Offset long offset, @Content String text) {}

    @FramedInput(terminator = "||")
    record Bars(@Content String text) {}

    @FramedInput(terminator = "aab")
    record Aab(@Content String text) {}

    @FramedInput(terminator = "abab")
    record Abab(@Content String text) {}

    @FramedInput(startMarker = ">")
    record Marked(@Content String text) {}

    @FramedInput(lengthPrefix = 2)
    record Prefixed(@Content String text) {}

    @FramedInput(framing = Tagged.class)
    record Custom(@Content String text) {}

    @FramedInput(fileHeaderLines = 1)
    record Row(@Content String text) {}
}
