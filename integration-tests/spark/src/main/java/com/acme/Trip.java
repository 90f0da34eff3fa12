package com.acme;

import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;

@DelimitedInput
public record Trip(
        long id,
        String city,
        @DecimalDigits(precision = 8, scale = 2) BigDecimal fare) {}
