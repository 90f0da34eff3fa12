package io.splitwright.cookbook.csv;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;
import java.time.Year;
import java.util.Optional;

/** A table from IT.NRW's GENESIS database. Its headings take six lines, and two marks stand for missing figures. */
@DelimitedInput(
        header = false,
        skipLines = 6,
        delimiter = ';',
        decimalMark = ',',
        nullText = {"-", "."},
        trim = true)
public record Investment(
        Year year,
        String regionCode,
        String region,
        @Column(index = 5) Optional<BigDecimal> percentOfTurnover) {}
