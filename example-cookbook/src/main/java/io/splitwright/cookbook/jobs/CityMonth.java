package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.Shuffled;
import java.time.YearMonth;

@Shuffled
record CityMonth(String city, YearMonth month) {}
