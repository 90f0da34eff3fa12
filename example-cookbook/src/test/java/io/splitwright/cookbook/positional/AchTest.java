package io.splitwright.cookbook.positional;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cookbook.support.Recipes;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AchTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "ppd-debit, 1",
        "ppd-debit-fixedLength, 1",
        "web-debit, 6",
        "two-micro-deposits, 6",
        "iat-mixedDebitCredit, 2"
    })
    void thePaymentsAddUpToTheirBatchesAndTheFileReadsBack(String name, int payments) throws Exception {
        // The one without line ends is given them, so that one declaration serves.
        Path file = Files.writeString(
                folder.resolve("given.ach"),
                Files.readString(Recipes.publicData("ach/" + name + ".ach"))
                        .replaceAll("([^\\n]{94})(?=[^\\r\\n])", "$1\n"));
        List<Ach> records = read(file);
        List<Ach.Entry> entries = all(records, Ach.Entry.class);

        assertThat(entries).hasSize(payments);
        assertThat(all(records, Ach.BatchControl.class))
                .isNotEmpty()
                .allSatisfy(totals -> assertThat(entries.stream()
                                .filter(entry -> entry.batch().equals(totals.batch()))
                                .map(Ach.Entry::amount)
                                .reduce(BigDecimal.ZERO, BigDecimal::add))
                        .isEqualTo(totals.debits().add(totals.credits())));
        assertThat(all(records, Ach.FileControl.class)).hasSize(1);
        SplitChecker.of(new AchInputFormat(), new Configuration()).check(file).assertExact();
        AchFiles.write(file, records);
        assertThat(read(file)).isEqualTo(records);
    }

    private static List<Ach> read(Path file) throws IOException {
        try (Stream<Ach> records = AchFiles.read(file)) {
            return records.toList();
        }
    }

    private static <T> List<T> all(List<Ach> records, Class<T> type) {
        return records.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
