package io.splitwright.cookbook.csv;

import static io.splitwright.cookbook.support.Recipes.publicData;
import static io.splitwright.cookbook.support.Recipes.readUnderCuts;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.testkit.RoundTrip;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.Year;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvRecipesTest {
    @Test
    void airlines() throws Exception {
        List<Airline> airlines =
                readUnderCuts(new AirlineInputFormat(), publicData("csv/open-data/airline-safety.csv"), 40);

        assertThat(airlines)
                .hasSize(56)
                .startsWith(new Airline("Aer Lingus", 320_906_734, 0))
                .contains(new Airline("Japan Airlines", 1_574_217_531, 520))
                .endsWith(new Airline("Xiamen Airlines", 430_462_962, 82));
        RoundTrip.of(new AirlineOutputFormat<>(), new AirlineInputFormat())
                .check(airlines)
                .assertExact();
    }

    @Test
    void investments() throws Exception {
        Path file = publicData("csv/open-data/nrw-investment-semicolon.csv");
        List<Investment> rows = readUnderCuts(new InvestmentInputFormat(), file, 40);
        List<BigDecimal> shares =
                rows.stream().flatMap(row -> row.percentOfTurnover().stream()).toList();

        assertThat(rows)
                .hasSize(549)
                .contains(new Investment(
                        Year.of(2022), "05112", "Duisburg, krfr. Stadt", Optional.of(new BigDecimal("3.0"))));
        assertThat(shares).hasSize(520);
        assertThat(shares.stream().reduce(BigDecimal.ZERO, BigDecimal::add)).isEqualTo("1597.6");
        RoundTrip.of(new InvestmentOutputFormat<>(), new InvestmentInputFormat())
                .check(rows)
                .assertExact();
    }

    @Test
    void visits(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("visits.csv"), """
                Time,Referrer,Search term
                03/04/2024 09:30,https://example.org/,'=1+1
                04/01/2024 17:00,,boots
                """);
        List<Visit> visits = readUnderCuts(new VisitInputFormat(), file, 40);

        assertThat(visits)
                .containsExactly(
                        new Visit(
                                Instant.parse("2024-04-03T08:30:00Z"),
                                Optional.of(URI.create("https://example.org/")),
                                "=1+1"),
                        new Visit(Instant.parse("2024-01-04T17:00:00Z"), Optional.empty(), "boots"));
        RoundTrip.of(new VisitOutputFormat<>(), new VisitInputFormat())
                .check(visits)
                .assertExact();
    }

    @Test
    void orders(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("orders.tsv"), "7\tring\\ntwice\tt\t2024-04-03 10:30:00+02\n");
        assertThat(readUnderCuts(new OrderInputFormat(), file, 40))
                .containsExactly(new Order(7, Optional.of("ring\ntwice"), true, Instant.parse("2024-04-03T08:30:00Z")));
    }

    @Test
    void variants() throws Exception {
        assertThat(readUnderCuts(new VariantInputFormat(), publicData("science/test.vcf"), 40))
                .hasSize(5)
                .contains(new Variant("20", 1_230_237, "T", Optional.empty(), Optional.of(47.0)));
    }
}
