package com.example;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;
import java.time.LocalDate;

/** A row of march.csv. */
@DelimitedInput(delimiter = ';', decimalMark = ',')
public record Stay(
        // Text, to keep the leading zeros of values such as "00417".
        String ticket,
        String garage,
        @DatePattern("dd.MM.yyyy") LocalDate day,
        int minutes,
        @Column(name = "Paid (EUR)") BigDecimal paidEur) {}
