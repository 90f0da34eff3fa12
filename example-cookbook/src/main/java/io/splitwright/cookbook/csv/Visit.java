package io.splitwright.cookbook.csv;

import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.runtime.FieldConverter;
import java.net.URI;
import java.time.Instant;
import java.util.Optional;

/** A report that people open in a spreadsheet, with times in their own spelling and a type that is not built in. */
@DelimitedInput(spreadsheet = true)
public record Visit(
        @DatePattern(value = "dd/MM/yyyy HH:mm", zone = "Europe/London")
        Instant time,

        @ConvertedBy(Links.class) Optional<URI> referrer,
        String searchTerm) {

    static final class Links implements FieldConverter<URI> {
        @Override
        public URI parse(String text) {
            return URI.create(text);
        }

        @Override
        public String format(URI link) {
            return link.toString();
        }
    }
}
