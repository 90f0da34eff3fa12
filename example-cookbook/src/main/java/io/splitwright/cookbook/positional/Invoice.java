package io.splitwright.cookbook.positional;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;
import java.time.LocalDate;

/** A mainframe record of nothing but text: {@code PIC X(10)}, {@code 9(8)}, {@code FILLER} and {@code S9(7)V99}. */
@FixedWidthInput(charset = "IBM037", lines = false)
public record Invoice(
        @Width(10) String customer,
        @Width(8) @DatePattern("yyyyMMdd") LocalDate due,
        @Gap(2) @Width(9) @Zoned @ImpliedDecimals(2) BigDecimal balance) {}
