package io.splitwright.cookbook.csv;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;

/** Three of the eight columns of FiveThirtyEight's table of airline safety. */
@DelimitedInput(include = "*.csv")
public record Airline(@Column(name = "airline") String name, long availSeatKmPerWeek, int fatalities8599) {}
