package com.example;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;

@WholeFileInput(include = "*.txt")
public record Note(@FilePath String path, @Content String text) {}
