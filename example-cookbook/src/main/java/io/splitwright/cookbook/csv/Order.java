package io.splitwright.cookbook.csv;

import io.splitwright.annotations.DelimitedInput;
import java.time.Instant;
import java.util.Optional;

/** A row of a table, as Postgres copies it out and in. */
@DelimitedInput(dialect = DelimitedInput.Dialect.POSTGRES_TEXT)
public record Order(long id, Optional<String> note, boolean paid, Instant placedAt) {}
