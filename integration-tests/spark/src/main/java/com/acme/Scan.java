package com.acme;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;

@SuppressWarnings("ArrayRecordComponent") // It is never compared.
@WholeFileInput(include = "*.jpg")
public record Scan(@FilePath String path, @Content byte[] bytes) {}
