package io.splitwright.runtime.format.text;

import static io.splitwright.runtime.format.text.Fields.field;
import static io.splitwright.runtime.format.text.Fields.printed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-15",
                " 2024/03/15 ",
                "2024.3.15",
                "20240315",
                "15 Mar 2024",
                "15-MAR-2024",
                "March 15, 2024",
                "2024-Mar-15",
                "2024-03-15 00:00:00"
            })
    void readsTheUsualDates(String text) {
        assertThat(field(text).toTime(TimeSpelling.LOCAL_DATE)).isEqualTo(LocalDate.of(2024, 3, 15));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-11T06:00:00Z",
                "2024-03-11 07:00:00+01",
                "2024-03-11 07:00 +0100",
                "2024-03-11 06:00:00.000 UTC",
                "2024/03/11 1:00:00 AM -05:00",
                "2024-03-11T07:00+01:00[Europe/Paris]",
                "2024-03-11 07:00:00 GMT+1"
            })
    void readsTheUsualInstants(String text) {
        assertThat(field(text).toTime(TimeSpelling.INSTANT)).isEqualTo(Instant.parse("2024-03-11T06:00:00Z"));
    }

    @ParameterizedTest
    @CsvSource({
        "03/04/24, @DatePattern",
        "03/04/2024, @DatePattern(\"dd/MM/yyyy\")",
        "15/03/24, four-digit year",
        "2024-02-30, not a valid date",
        "2024-13-01, not a valid date",
        "45366, serial number",
        "2024-03-15 07:00, LocalDateTime",
        "2024-03-15T00:00Z, has an offset",
        "2024-03-1x, @DatePattern",
        "soon, @DatePattern",
        "' ', is empty"
    })
    void aDateThatCannotBeReadNamesItsCause(String text, String cause) {
        assertThatThrownBy(() -> field(text).toTime(TimeSpelling.LOCAL_DATE)).hasMessageContainingAll(text, cause);
    }

    @Test
    void anInstantNeedsAnOffsetOrAZone() {
        assertThatThrownBy(() -> field("2024-03-11 07:00:00").toTime(TimeSpelling.INSTANT))
                .hasMessageContainingAll("ambiguous", "zone = ");
        TimeSpelling<Instant> paris = TimeSpelling.pattern(Instant::from, "yyyy-MM-dd HH:mm", "en", "Europe/Paris");
        assertThat(field("2024-03-11 07:00").toTime(paris)).isEqualTo(Instant.parse("2024-03-11T06:00:00Z"));
        assertReadsBack(Instant.parse("2024-07-11T06:00:00Z"), paris);
        assertThatThrownBy(() -> field("2024-10-27 02:30").toTime(paris)).hasMessageContaining("happens twice");
        assertThatThrownBy(() -> field("2024-03-31 02:30").toTime(paris)).hasMessageContaining("never happens");
    }

    @Test
    void aFractionBeyondNanosecondsMayHoldOnlyZeros() {
        assertThat(field("2024-03-11 07:00:00.123456000000Z").toTime(TimeSpelling.INSTANT))
                .isEqualTo(Instant.parse("2024-03-11T07:00:00.123456Z"));
        assertThatThrownBy(() -> field("2024-03-11T07:00:00.1234567891Z").toTime(TimeSpelling.INSTANT))
                .hasMessageContaining("finer than a nanosecond");
    }

    @Test
    void whatFollowsATimeIsNotTakenForALackOfOffset() {
        assertThatThrownBy(() -> field("2024-03-11T07:00:00x+01:00").toTime(TimeSpelling.INSTANT))
                .hasMessageContaining("from \"x+01:00\" on");
    }

    @Test
    void aMonthOutOfRangeIsNamed() {
        TimeSpelling<YearMonth> spelling = TimeSpelling.pattern(YearMonth::from, "yyyy-MM", "en", "");
        assertThatThrownBy(() -> field("2023-70").toTime(spelling)).hasMessageContainingAll("1 - 12", "70");
    }

    @Test
    void aPatternIsStrictAndLosesNothing() {
        TimeSpelling<LocalDate> spelling = TimeSpelling.pattern(LocalDate::from, "dd/MM/yy", "en", "");
        assertThat(field("03/04/24").toTime(spelling)).isEqualTo(LocalDate.of(2024, 4, 3));
        assertThatThrownBy(() -> field("30/02/24").toTime(spelling)).hasMessageContaining("dd/MM/yy");
        assertThatThrownBy(() -> printed(out -> out.print(LocalDate.of(1970, 1, 2), spelling)))
                .hasMessageContaining("would read back as 2070-01-02");
        TimeSpelling<LocalDate> german = TimeSpelling.pattern(LocalDate::from, "d. MMMM uuuu", "de", "");
        assertThat(field("3. März 2024").toTime(german)).isEqualTo(LocalDate.of(2024, 3, 3));
    }

    @Test
    void whatIsPrintedReadsBackEqual() {
        Random random = new Random(3);
        List<String> zones = List.of("Z", "UTC", "Europe/Amsterdam", "America/New_York", "-03:30", "GMT+02:00");
        for (int i = 0; i < 10_000; i++) {
            int unit = (int) Math.pow(10, random.nextInt(10));
            Instant instant = Instant.ofEpochSecond(
                    random.nextLong() >> (10 + random.nextInt(30)), random.nextInt(1_000_000_000) / unit * (long) unit);
            ZonedDateTime time = instant.atZone(ZoneId.of(zones.get(i % zones.size())));
            assertEquals(instant.toString(), printed(out -> out.print(instant, TimeSpelling.INSTANT)));
            assertReadsBack(instant, TimeSpelling.INSTANT);
            assertReadsBack(time, TimeSpelling.ZONED_DATE_TIME);
            assertReadsBack(time.toOffsetDateTime(), TimeSpelling.OFFSET_DATE_TIME);
            assertReadsBack(time.toOffsetDateTime().toOffsetTime(), TimeSpelling.OFFSET_TIME);
            assertReadsBack(time.toLocalDateTime(), TimeSpelling.LOCAL_DATE_TIME);
            assertReadsBack(time.toLocalDate(), TimeSpelling.LOCAL_DATE);
            assertReadsBack(time.toLocalTime(), TimeSpelling.LOCAL_TIME);
            assertReadsBack(Year.from(time), TimeSpelling.YEAR);
            assertReadsBack(YearMonth.from(time), TimeSpelling.YEAR_MONTH);
            assertReadsBack(MonthDay.from(time), TimeSpelling.MONTH_DAY);
            assertReadsBack(time.getZone(), TimeSpelling.ZONE_ID);
            assertReadsBack(time.getOffset(), TimeSpelling.ZONE_OFFSET);
            assertReadsBack(Duration.ofMillis(random.nextInt()), TimeSpelling.DURATION);
            assertReadsBack(Period.of(i, -i, 3), TimeSpelling.PERIOD);
        }
        assertReadsBack(Instant.MAX, TimeSpelling.INSTANT);
        assertReadsBack(Instant.MIN, TimeSpelling.INSTANT);
        assertReadsBack(LocalDateTime.MAX, TimeSpelling.LOCAL_DATE_TIME);
    }

    private static <T> void assertReadsBack(T value, TimeSpelling<T> spelling) {
        assertEquals(value, field(printed(out -> out.print(value, spelling))).toTime(spelling));
    }
}
