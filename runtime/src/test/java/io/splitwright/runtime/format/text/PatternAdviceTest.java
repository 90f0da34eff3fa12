package io.splitwright.runtime.format.text;

import static io.splitwright.runtime.format.text.Fields.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows the advice of each error. */
class PatternAdviceTest {
    private static final Pattern ADVICE =
            Pattern.compile("@DatePattern\\((?:value = )?\"([^\"]+)\"(?:, zone = \"(\\w+)\")?\\)");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
     3/12/2025 23:44             | M/d/yyyy H:mm             | 2025-03-12T23:44
     03.12.25 07:04:05           | dd.MM.yy HH:mm:ss         | 2025-12-03T07:04:05
     3/4/25 7:04 PM              | M/d/yy h:mm a             | 2025-03-04T19:04
     Wed, 12 Mar 2025 23:44:01   | EEE, dd MMM yyyy HH:mm:ss | 2025-03-12T23:44:01
     20250312234401              | yyyyMMddHHmmss            | 2025-03-12T23:44:01
     """)
    void theAdvisedPatternReadsALocalTime(String text, String pattern, LocalDateTime value) {
        assertThat(follow(text, TimeSpelling.LOCAL_DATE_TIME, LocalDateTime::from))
                .containsEntry(pattern, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
     2025-03-12 23:44:01.250     | yyyy-MM-dd HH:mm:ss.SSS   | 2025-03-12T23:44:01.250Z
     2025-03-12T23:44            | yyyy-MM-dd'T'HH:mm        | 2025-03-12T23:44:00Z
     12/Mar/2025:23:44:01 -0100  | dd/MMM/yyyy:HH:mm:ss XX   | 2025-03-13T00:44:01Z
     """)
    void theAdvisedPatternReadsAnInstant(String text, String pattern, Instant value) {
        assertThat(follow(text, TimeSpelling.INSTANT, Instant::from)).containsEntry(pattern, value);
    }

    @ParameterizedTest
    @CsvSource({"12-Mar-25, dd-MMM-yy", "3/12/2025 0:00, M/d/yyyy '0:00'", "12032025, ddMMyyyy"})
    void theAdvisedPatternReadsADate(String text, String pattern) {
        assertThat(follow(text, TimeSpelling.LOCAL_DATE, LocalDate::from))
                .containsEntry(pattern, LocalDate.of(2025, 3, 12));
    }

    @ParameterizedTest
    @CsvSource({"1700000000, SECONDS", "1700000000123, MILLIS"})
    void theUnitIsAdvisedForACountSince1970(String text, String unit) {
        assertThatThrownBy(() -> field(text).toTime(TimeSpelling.INSTANT))
                .hasMessageContainingAll("since 1970", "@DatePattern(DatePattern.EPOCH_" + unit + ")");
    }

    private static <T extends TemporalAccessor> Map<String, T> follow(
            String text, TimeSpelling<T> usual, TemporalQuery<T> type) {
        return ADVICE.matcher(catchThrowable(() -> field(text).toTime(usual)).getMessage())
                .results()
                .collect(Collectors.toMap(advice -> advice.group(1), advice -> {
                    String zone = Objects.toString(advice.group(2), "");
                    TimeSpelling.checkPattern(type::queryFrom, advice.group(1), "en", zone);
                    return field(text).toTime(TimeSpelling.pattern(type, advice.group(1), "en", zone));
                }));
    }
}
