package io.splitwright.cookbook.files;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.runtime.FileContent;

/** A scanned document of any size, which is streamed and never held in memory. */
@WholeFileInput(include = {"*.{tif,tiff}", "contracts/**.pdf"})
@SplitPolicy(maxSize = "64MiB")
public record Scan(@FilePath String path, @Content FileContent content) {}
