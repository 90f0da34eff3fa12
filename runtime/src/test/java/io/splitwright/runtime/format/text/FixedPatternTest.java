package io.splitwright.runtime.format.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.BadRecordException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Patterns of set widths are read without the JDK, and must give what it gives. */
class FixedPatternTest {
    private static final List<TemporalQuery<TemporalAccessor>> TYPES = List.of(
            LocalDate::from,
            LocalDateTime::from,
            LocalTime::from,
            OffsetDateTime::from,
            ZonedDateTime::from,
            Instant::from,
            YearMonth::from);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yyyyMMdd",
                "dd.MM.uuuu",
                "ddMMMyyyy",
                "yyyyMMddHHmm",
                "yyyyMMddHHmmssSSS",
                "yyyy-MM-dd-HH.mm.ss.SSSSSS",
                "dd/MMM/yyyy:HH:mm:ss Z",
                "uuuu-MM-dd'T'HH:mm:ss.SSSSSSSSSXXX",
                "uuuuMMdd_HHmmxx"
            })
    void agreesWithTheJdkOnRightAndDamagedTexts(String pattern) {
        DateTimeFormatter jdk = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.US)
                .withResolverStyle(ResolverStyle.STRICT);
        Random random = new Random(15);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(jdk.format(Instant.ofEpochSecond(
                            random.nextLong(-30_000_000_000L, 200_000_000_000L), random.nextInt(1_000_000_000))
                    .atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-72, 73)))));
            if (random.nextBoolean()) {
                text.setCharAt(random.nextInt(text.length()), "0123469+-:aZ".charAt(random.nextInt(12)));
            }
            TemporalQuery<TemporalAccessor> type = TYPES.get(i % TYPES.size());
            TimeSpelling<TemporalAccessor> ours = TimeSpelling.pattern(type, pattern, "en-US", "");

            Optional<Object> expected = outcome(() -> jdk.parse(text).query(type));
            assertThat(outcome(() -> Fields.field(text.toString()).toTime(ours)))
                    .as("%s", text)
                    .isEqualTo(expected);
            read += expected.isPresent() ? 1 : 0;
        }
        assertThat(read).isBetween(400, 2900);
    }

    private static Optional<Object> outcome(Supplier<Object> parsing) {
        try {
            return Optional.of(parsing.get());
        } catch (DateTimeException | BadRecordException e) {
            return Optional.empty();
        }
    }
}
