package io.splitwright.runtime.format.text;

import static io.splitwright.runtime.format.text.Fields.field;
import static io.splitwright.runtime.format.text.Fields.printed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.splitwright.runtime.BadRecordException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            " 12.50 "     | LIKELY_POINT | 12.50
            +7            | LIKELY_POINT | 7
            .5            | LIKELY_POINT | 0.5
            5.            | LIKELY_POINT | 5
            1.234         | LIKELY_POINT | 1.234
            1,234.5       | LIKELY_POINT | 1234.5
            1,234,567     | LIKELY_POINT | 1234567
            12,34,567.8   | LIKELY_POINT | 1234567.8
            1'234.5       | LIKELY_POINT | 1234.5
            (12.5)        | LIKELY_POINT | -12.5
            12.5-         | LIKELY_POINT | -12.5
            \u221212.5    | LIKELY_POINT | -12.5
            1.5E+3        | LIKELY_POINT | 1.5E+3
            12,5          | LIKELY_COMMA | 12.5
            12.5          | UNKNOWN      | 12.5
            0,125         | LIKELY_COMMA | 0.125
            1234,567      | LIKELY_COMMA | 1234.567
            1.234,5       | LIKELY_COMMA | 1234.5
            1.234.567     | LIKELY_COMMA | 1234567
            1\u00A0234,5  | LIKELY_COMMA | 1234.5
            1,234         | POINT        | 1234
            1,234         | COMMA        | 1.234
            1.234         | COMMA        | 1234
            """)
    void readsTheUsualSpellings(String text, DecimalMark mark, String expected) {
        assertThat(field(text, mark).toBigDecimal()).isEqualTo(new BigDecimal(expected));
        assertThat(field(text, mark).toDouble()).isEqualTo(Double.parseDouble(expected));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,234|LIKELY_POINT", "1.234|LIKELY_COMMA", "1,234|UNKNOWN", "-1.234|UNKNOWN", "999.000|UNKNOWN"})
    void anAmbiguousNumberNamesTheAttribute(String text, DecimalMark mark) {
        assertThatThrownBy(field(text, mark)::toBigDecimal).hasMessageContainingAll(text, "ambiguous", "decimalMark");
        assertThatThrownBy(field(text, mark)::toDouble).hasMessageContaining("decimalMark");
        assertThatThrownBy(field(text, mark)::toLong).hasMessageContaining("decimalMark");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-", ".", "+-1", "1e", "e5", "1d", "0x10", "1.2.3", "1,23,4", "1 2", "$5", "5%", "()", "1-2", "1:2",
                "1é", "é1", "10²", "1/2"
            })
    void refusesWhatIsNoNumber(String text) {
        assertThatThrownBy(field(text)::toDouble).hasMessageContainingAll("column x", "not a number");
        assertThatThrownBy(field(text)::toLong).hasMessageContaining("not a number");
    }

    @Test
    void aDeclaredMarkRulesOutTheOther() {
        assertThatThrownBy(field("12,5", DecimalMark.POINT)::toDouble).hasMessageContaining("decimalMark = '.'");
        assertThatThrownBy(field("1.234.567", DecimalMark.POINT)::toDouble).hasMessageContaining("not a number");
    }

    @Test
    void wholeNumbersAreExact() {
        assertThat(field("12.0").toInt()).isEqualTo(12);
        assertThat(field("－１２").toInt()).isEqualTo(-12);
        assertThat(field("1.2e4").toInt()).isEqualTo(12_000);
        assertThat(field("0000000000000000000000042").toByte()).isEqualTo((byte) 42);
        assertThat(field("-9223372036854775808").toLong()).isEqualTo(Long.MIN_VALUE);
        assertThat(field("9223372036854775808").toBigInteger()).isEqualTo(BigInteger.TWO.pow(63));
        assertThatThrownBy(field("12.5")::toInt).hasMessageContaining("not a whole number");
        assertThatThrownBy(field("1.000")::toInt).hasMessageContaining("ambiguous");
        assertThatThrownBy(field("1.23457E+11")::toLong).hasMessageContaining("lost its last digits");
    }

    @Test
    void overflowIsAnError() {
        assertThatThrownBy(field("128")::toByte).hasMessageContaining("does not fit");
        assertThatThrownBy(field("-32769")::toShort).hasMessageContaining("does not fit");
        assertThatThrownBy(field("2147483648")::toInt).hasMessageContaining("does not fit");
        assertThatThrownBy(field("9223372036854775808")::toLong).hasMessageContaining("does not fit");
        assertThatThrownBy(field("1e39")::toFloat).hasMessageContaining("does not fit");
        assertThatThrownBy(field("1e309")::toDouble).hasMessageContaining("does not fit");
    }

    @Test
    void absurdNumbersAreRefused() {
        for (String text : List.of("1e999999999", "1e99999999999999999999", "9".repeat(1_000_000))) {
            for (Runnable parse : List.<Runnable>of(
                    field(text)::toBigDecimal, field(text)::toBigInteger, field(text)::toLong, field(text)::toDouble)) {
                assertThatThrownBy(parse::run)
                        .isInstanceOf(BadRecordException.class)
                        .message()
                        .hasSizeLessThan(300);
            }
        }
        assertThatThrownBy(field("1e-999999999")::toBigDecimal).hasMessageContaining("exponent");
        assertThatThrownBy(() -> printed(out -> out.print(new BigDecimal("1e999999999"))))
                .hasMessageContaining("exponent");
    }

    @Test
    void doublesAndFloatsEqualTheJdksToTheBit() {
        Random random = new Random(1);
        for (int i = 0; i < 60_000; i++) {
            BigDecimal value = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(22));
            assertParsesAsTheJdk(value.toPlainString());
            assertParsesAsTheJdk(
                    value.scaleByPowerOfTen(random.nextInt(610) - 330).toString());
            double near = Math.scalb(1 + random.nextDouble(), random.nextInt(120) - 50);
            for (double gap : new double[] {Math.ulp(near), Math.ulp((float) near)}) {
                double low = gap == Math.ulp(near) ? near : (float) near;
                BigDecimal halfway = new BigDecimal(low).add(new BigDecimal(gap / 2));
                assertParsesAsTheJdk(
                        halfway.round(new MathContext(15 + random.nextInt(6))).toString());
            }
        }
        List.of("-0", "-0.0", "4.9e-324", "1e-400", "1.7976931348623157e308", "9007199254740993", "NaN", "-Infinity")
                .forEach(NumbersTest::assertParsesAsTheJdk);
    }

    private static void assertParsesAsTheJdk(String text) {
        assertEquals(Double.parseDouble(text), field(text).toDouble(), text);
        if (Float.isFinite(Float.parseFloat(text))) {
            assertEquals(Float.parseFloat(text), field(text).toFloat(), text);
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsPrintedReadsBackEqual(DecimalMark mark) {
        Random random = new Random(2);
        for (int i = 0; i < 15_000; i++) {
            long whole = i == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
            assertEquals(Long.toString(whole), printed(mark, out -> out.print(whole)));
            assertEquals(whole, field(Long.toString(whole), mark).toLong());
            BigDecimal decimal = BigDecimal.valueOf(whole, random.nextInt(25) - 3);
            assertEquals(
                    decimal,
                    field(printed(mark, out -> out.print(decimal)), mark).toBigDecimal());
            for (double value :
                    new double[] {decimal.doubleValue(), Double.longBitsToDouble(random.nextLong()), -0.0}) {
                assertEquals(
                        value,
                        field(printed(mark, out -> out.print(value)), mark).toDouble());
                assertEquals(
                        (float) value,
                        field(printed(mark, out -> out.print((float) value)), mark)
                                .toFloat());
            }
        }
    }

    @Test
    void printsAsPeopleWrite() {
        assertThat(printed(out -> out.print(12.5))).isEqualTo("12.5");
        assertThat(printed(out -> out.print(100.0))).isEqualTo("100.0");
        assertThat(printed(DecimalMark.COMMA, out -> out.print(new BigDecimal("-0.050"))))
                .isEqualTo("-0,050");
        assertThat(printed(DecimalMark.UNKNOWN, out -> out.print(1.234))).isEqualTo("1.2340");
    }
}
