package io.splitwright.cookbook.positional;

import io.splitwright.annotations.Count;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Width;
import java.util.List;
import java.util.Optional;

/** A line of NOAA's GHCN-Daily: one quantity at one weather station, for each day of a month. */
@FixedWidthInput(include = "*.dly")
public record StationMonth(
        @Width(11) String station,
        @Width(4) int year,
        @Width(value = 2, pad = '0') int month,
        @Width(4) String quantity,
        @Count(31) List<Day> days) {
    /** A day's value, and the flags that say how it was measured, checked and obtained. */
    public record Day(
            @Width(value = 5, nullText = "-9999") Optional<Integer> value,
            @Width(1) char measurement,
            @Width(1) char quality,
            @Width(1) char source) {}
}
