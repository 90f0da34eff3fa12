package io.splitwright.formattests.variants;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParentsTest {
    private Subject<Ledger> ledger;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        ledger = new Subject<>(LedgerFiles.FORMAT, new LedgerInputFormat(), folder);
    }

    @Test
    void aParentIsTheSameUnderEveryCut() throws Exception {
        List<Ledger> records = Ledgers.seeded(40, 7);
        assertThat(ledger.read(ledger.write(records))).isEqualTo(records);
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 30_000})
    void itIsFoundHoweverFarBackItAndItsOwnParentLie(int batchEvery) throws Exception {
        List<Ledger> records = Ledgers.seeded(60_000, batchEvery);
        assertThat(ledger.readInPieces(ledger.write(records), 70_001).records().equals(records))
                .isTrue();
    }

    @FixedWidthInput
    sealed interface Flat {
        @When("B")
        record Lot(@Gap(1) @Width(7) int id) implements Flat {}

        @When("E")
        record Item(@Parent Lot lot, @Gap(1) @Width(7) int id) implements Flat {}
    }

    @Test
    void aPieceLooksBackNoFurtherThanItMust() throws Exception {
        Path file = ledger.file(("B      1\n" + "E      2\n".repeat(99)).repeat(5_000));
        long before = LocalJobs.bytesRead();
        FileSplit piece = new FileSplit(hadoopPath(file), 4_000_005, 9_000, null);
        assertThat(Tasks.read(new ParentsTest_FlatInputFormat(), piece, Tasks.attempt(new Configuration(), 0, 0)))
                .hasSize(1_000);
        assertThat(LocalJobs.bytesRead() - before).isLessThan(600_000);
    }

    @Test
    void theChildrenOfABadParentAreBadAndNeverAnEarlierOnes() throws Exception {
        Subject.Reading<Ledger> reading =
                ledger.readSkipping(ledger.file("C     1\nB  1\nC     2\nB  x\nC     3\nB  2\nC     4\n"));
        assertThat(reading.records())
                .filteredOn(Ledger.Entry.class::isInstance)
                .map(each -> ((Ledger.Entry) each).batch().id())
                .containsExactly(1, 2);
        assertThat(reading.rejected())
                .satisfiesExactly(
                        bad -> assertThat(bad).contains("0: ", "no Batch comes before it"),
                        bad -> assertThat(bad).contains("21: ", "Batch", "field \"id\""),
                        bad -> assertThat(bad).contains("26: ", "its Batch is the bad record at offset 21"));
    }

    @FixedWidthInput(maxRecordSize = "16")
    sealed interface Small {
        @When("B")
        record Batch(@Gap(1) @Width(1) int id) implements Small {}

        @When("E")
        record Entry(@Parent Batch batch, @Gap(1) @Width(1) int id) implements Small {}
    }

    @Test
    void aRecordThatCannotBeSeenMayHaveBeenAParent() throws Exception {
        Subject<Small> small =
                new Subject<>(ParentsTest_SmallFiles.FORMAT, new ParentsTest_SmallInputFormat(), ledger.folder());
        assertThat(small.readSkipping(small.file("B1\nB" + "2".repeat(40) + "\nE3\n"))
                        .rejected())
                .hasSize(2)
                .last()
                .asString()
                .contains("its Batch may be the bad record at offset 3");
    }

    @Test
    void soMayOneWhoseTagIsUnknown() throws Exception {
        Subject<Small> small =
                new Subject<>(ParentsTest_SmallFiles.FORMAT, new ParentsTest_SmallInputFormat(), ledger.folder());
        Subject.Reading<Small> reading = small.readSkipping(small.file("B1\n B2\nE3\nB4\nE5\n"));
        assertThat(reading.rejected())
                .hasSize(2)
                .last()
                .asString()
                .contains("its Batch may be the bad record at offset 3");
        assertThat(reading.records()).endsWith(new Small.Entry(new Small.Batch(4), 5));
    }

    @Test
    void aChildIsWrittenOnlyAfterItsParent() {
        Ledger.Batch one = new Ledger.Batch(Optional.empty(), 1);
        Ledger.Entry entry = new Ledger.Entry(one, 'C', BigDecimal.ONE);
        assertThatThrownBy(() -> ledger.write(List.of(entry)))
                .hasMessageContainingAll("record 1", "no Batch before it");
        assertThatThrownBy(() -> ledger.write(List.of(one, new Ledger.Batch(Optional.empty(), 2), entry)))
                .hasMessageContainingAll("record 3", "not the last Batch");
        assertThatThrownBy(() -> ledger.write(List.of(new Ledger.Head("a"), one)))
                .hasMessageContaining("not the last Head");
    }
}
