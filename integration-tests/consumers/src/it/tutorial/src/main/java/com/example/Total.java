package com.example;

import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;

@DelimitedInput
public record Total(String garage, int stays, BigDecimal paid) {}
