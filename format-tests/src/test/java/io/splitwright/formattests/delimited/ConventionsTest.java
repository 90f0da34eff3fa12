package io.splitwright.formattests.delimited;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FileOption;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A column's decimal mark, grouping and date order hold for its whole file. */
class ConventionsTest extends CsvTest {
    @DelimitedInput
    record Price(String item, BigDecimal price) {}

    @DelimitedInput
    record Stock(int count, Optional<Double> weight) {}

    @DelimitedInput
    record Due(String item, LocalDate due) {}

    @DelimitedInput
    record Stamp(String item, LocalDateTime at) {}

    private static String table(String header, char delimiter, String cells) {
        return header.replace(',', delimiter) + "\n"
                + Stream.of(cells.split(" ", -1))
                        .map(cell -> "x" + delimiter + '"' + cell + "\"\n")
                        .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
     '\t' ~ 1.234 1.234,5     ~ 1234 1234.5
     '\t' ~ 1.234 2.345       ~ 1.234 2.345
     ,    ~ 1,200 7.25        ~ 1200 7.25
     ,    ~ 1,200 950         ~ 1200 950
     ,    ~ 1,200 1,234,567   ~ 1200 1234567
     ,    ~ 1,789 1,5         ~ 1.789 1.5
     ;    ~ 1.200 950         ~ 1200 950
     ;    ~ 1.234 0.5         ~ 1.234 0.5
     |    ~ 1,234 0,125 12    ~ 1.234 0.125 12
     """)
    void theFirstRowsSettleAMarkForEveryCut(char delimiter, String cells, String values) throws Exception {
        assertThat(readUnderEveryCut(new ConventionsTest_PriceInputFormat(), table("item,price", delimiter, cells)))
                .extracting(Price::price)
                .containsExactlyElementsOf(
                        Stream.of(values.split(" ", -1)).map(BigDecimal::new).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
     , ~ 2.5 1,2 7.25          ~ "1,2" is not a number
     , ~ 1,2 2.5 7.25          ~ "1,2" is not a number
     ; ~ 2,5 1.2 7,25          ~ "1.2" is not a number
     , ~ 1,234 2,345           ~ "1,234" is ambiguous
     ; ~ 1.234 2.345           ~ "1.234" is ambiguous
     , ~ 1234.5 2345.5 1,234   ~ "1,234" is ambiguous
     """)
    void aCellThatContradictsItsColumnOrIsLeftOpenIsBad(char delimiter, String cells, String cause) {
        assertRefused(
                new ConventionsTest_PriceInputFormat(), table("item,price", delimiter, cells), cause, "decimalMark");
    }

    @Test
    void aColumnThatShowsNothingGoesByItsNeighbours() throws Exception {
        assertThat(read(new ConventionsTest_StockInputFormat(), "count\tweight\n1.000\t2,5\n"))
                .containsExactly(new Stock(1000, Optional.of(2.5)));
        assertThat(read(new ConventionsTest_StockInputFormat(), "count,weight\n\"1,234\",\n"))
                .containsExactly(new Stock(1234, Optional.empty()));
        assertRefused(new ConventionsTest_StockInputFormat(), "count,weight\n1.234,\n", "ambiguous");
        assertRefused(
                new ConventionsTest_StockInputFormat(), "count,weight\n\"1,0\",1.234\n", "\"1.234\" is ambiguous");
    }

    @Test
    void aSplitFarFromTheFirstRowsFollowsThem() throws Exception {
        String rows = "item\tprice\nx\t0,5\n" + "x\t1.234\n".repeat(300_000);
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 500_000);
        assertThat(read(new ConventionsTest_PriceInputFormat(), rows).stream()
                        .map(Price::price)
                        .distinct())
                .containsExactly(new BigDecimal("0.5"), new BigDecimal(1234));
        assertRefused(
                new ConventionsTest_PriceInputFormat(),
                rows.replace("0,5", "7") + "x\t1.234,5\n",
                "\"1.234,5\" is not a number");
    }

    @Test
    void aCellThatOverturnsAnAssumedMarkCannotBeSkipped() throws Exception {
        Path file = file("item\tprice\n" + "x\t7\n".repeat(300_000) + "x\t1.234\nx\t1.234,5\n");
        try (Stream<Price> prices = ConventionsTest_PriceFiles.read(file, FileOption.onBadRecord(skipped -> {}))) {
            assertThatThrownBy(prices::toList).hasMessageContainingAll("line 300003", "may mean 1234", "decimalMark");
        }
    }

    @Test
    void slashesDoNotShowThatDottedDatesStartWithTheMonth() throws Exception {
        assertRefused(
                new ConventionsTest_DueInputFormat(),
                table("item,due", ',', "03/15/2024 01.02.2024"),
                "\"01.02.2024\" is ambiguous");
        assertThat(read(new ConventionsTest_DueInputFormat(), table("item,due", ',', "03.15.2024 01.02.2024")))
                .last()
                .extracting(Due::due)
                .isEqualTo(LocalDate.of(2024, 1, 2));
    }

    @Test
    void eachFileHasItsOwnConventions() throws Exception {
        file(table("item,due", ',', "02/04/2024 15/03/2024"));
        file(table("item,due", ',', "2/4/2023 3/15/2023"));
        file(table("item,due", ';', "15.03.2022 2022-04-02"));
        assertThat(Tasks.read(new ConventionsTest_DueInputFormat(), conf, folder))
                .extracting(due -> due.due().toString())
                .containsExactlyInAnyOrder(
                        "2024-04-02", "2024-03-15", "2023-02-04", "2023-03-15", "2022-03-15", "2022-04-02");
    }

    @Test
    void aDateInTheOtherOrderIsBad() {
        assertRefused(
                new ConventionsTest_DueInputFormat(),
                table("item,due", ',', "13/02/2024 02/13/2024"),
                "\"02/13/2024\" has the month first");
        assertRefused(
                new ConventionsTest_DueInputFormat(),
                table("item,due", ',', "01/02/2024 03/04/2024"),
                "ambiguous",
                "dd/MM/yyyy",
                "MM/dd/yyyy");
    }

    @Test
    void theSampleGrowsWhileDatesLeaveTheirOrderOpen() throws Exception {
        String early = "item,at\n" + "x,3/12/2025 23:44\n".repeat(20_000);
        assertThat(read(new ConventionsTest_StampInputFormat(), early + "x,3/13/2025 0:01\n")
                        .get(0)
                        .at())
                .isEqualTo(LocalDateTime.of(2025, 3, 12, 23, 44));
        assertRefused(
                new ConventionsTest_StampInputFormat(),
                early + "x,3/12/2025 23:44\n".repeat(50_000) + "x,3/13/2025 0:01\n",
                "M/d/yyyy H:mm");
    }
}
