package io.splitwright.cookbook.framed;

import static java.util.stream.Collectors.joining;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;

/** One sequence of a FASTA file. A chromosome is far over the default limit. */
@FramedInput(startMarker = ">", maxRecordSize = "512MiB")
public record Fasta(@Content String text) {
    public String name() {
        return text.lines().findFirst().orElseThrow().substring(1);
    }

    public String sequence() {
        return text.lines().skip(1).collect(joining());
    }
}
