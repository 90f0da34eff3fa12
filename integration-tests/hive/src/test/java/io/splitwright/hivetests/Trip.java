package io.splitwright.hivetests;

import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

@DelimitedInput
public record Trip(long id, String city, BigDecimal fare, Optional<LocalDate> paid) {}
