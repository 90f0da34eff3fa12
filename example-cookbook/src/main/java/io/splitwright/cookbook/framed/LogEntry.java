package io.splitwright.cookbook.framed;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FramedInput;

/** One entry of a log, with the lines of its stack trace. */
@FramedInput(startPattern = "\\d{4}-\\d\\d-\\d\\d ")
public record LogEntry(@FilePath String file, @Content String text) {}
