package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;
import java.time.YearMonth;

@DelimitedInput
public record Revenue(String city, YearMonth month, BigDecimal fares) {}
