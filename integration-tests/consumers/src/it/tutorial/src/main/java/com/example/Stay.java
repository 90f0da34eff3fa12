package com.example;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Width;
import java.math.BigDecimal;
import java.time.LocalDate;

@FixedWidthInput
@OnBadRecord(OnBadRecord.Action.SKIP)
public record Stay(
        @Width(8) String garage,
        @Width(8) @DatePattern("yyyyMMdd") LocalDate day,
        @Width(4) int minutes,
        @Width(6) @ImpliedDecimals(2) BigDecimal paid) {}
