package io.splitwright.hivetests;

import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;

@DelimitedInput
public record CityTotal(String city, BigDecimal total) {}
