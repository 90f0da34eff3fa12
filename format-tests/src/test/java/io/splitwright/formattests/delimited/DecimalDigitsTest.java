package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalDigitsTest {
    @DelimitedInput
    record Price(
            int id, @DecimalDigits(precision = 4, scale = 2) Optional<BigDecimal> amount) {}

    private static List<Price> read(String cell) throws IOException {
        try (Stream<Price> prices = DecimalDigitsTest_PriceFiles.read(
                new ByteArrayInputStream(("id,amount\n1," + cell + "\n").getBytes(UTF_8)))) {
            return prices.toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"99.99", "-99.99", "1.5", "1.50000", "0.00000", "1e1"})
    void aValueWithinItsDigitsKeepsItsScale(String cell) throws IOException {
        assertThat(read(cell)).containsExactly(new Price(1, Optional.of(new BigDecimal(cell))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"100", "0.0011", "1.2345", "1e-9000"})
    void anyOtherIsNeitherReadNorWritten(String cell, @TempDir Path folder) {
        assertThatThrownBy(() -> read(cell))
                .hasMessageContainingAll("amount", "more than 2 digits before the point", "@DecimalDigits");
        assertThatThrownBy(() -> DecimalDigitsTest_PriceFiles.write(
                        folder.resolve("a.csv"), List.of(new Price(1, Optional.of(new BigDecimal(cell))))))
                .hasMessageContaining("@DecimalDigits");
    }
}
