package io.splitwright.benchmarks.lines;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;

@FramedInput
record Line(@Content String text) {}
