package io.splitwright.cookbook.csv;

import io.splitwright.annotations.DelimitedInput;
import java.util.Optional;

/** A line of a VCF file. */
@DelimitedInput(dialect = DelimitedInput.Dialect.TSV, headerPrefix = "#", nullText = ".")
public record Variant(String chrom, long pos, String ref, Optional<String> alt, Optional<Double> qual) {}
