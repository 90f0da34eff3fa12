package io.splitwright.processor.model;

/** The most digits that a declaration lets a decimal have, and how many of them stand after the point. */
public record Precision(int digits, int scale) {}
