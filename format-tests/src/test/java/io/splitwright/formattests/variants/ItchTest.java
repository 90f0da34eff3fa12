package io.splitwright.formattests.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Tag;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.PublicData;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ItchTest {
    record Stamp(
            @Unsigned @Width(2) int locate,
            @Unsigned @Width(2) int tracking,
            @Unsigned @Width(6) long nanos) {}

    @BinaryInput
    @Tag(position = 2)
    sealed interface Itch {
        @When("S")
        record SystemEvent(@Gap(3) Stamp stamp, @Width(1) char event) implements Itch {}

        @When("R")
        record Directory(
                @Gap(3) Stamp stamp,
                @Width(8) String stock,
                @Width(4) int category,
                long rules,
                long limits) implements Itch {}

        @When("H")
        record TradingAction(
                @Gap(3) Stamp stamp,
                @Width(8) String stock,
                @Width(1) char state,
                @Gap(1) @Width(4) String reason) implements Itch {}

        @When("A")
        record Add(
                @Gap(3) Stamp stamp,
                long order,
                @Width(1) char side,
                int shares,
                @Width(8) String stock,
                @Width(4) @ImpliedDecimals(4) BigDecimal price)
                implements Itch {}

        @When("F")
        record AttributedAdd(
                @Gap(3) Stamp stamp,
                long order,
                @Width(1) char side,
                int shares,
                @Width(8) String stock,
                @Width(4) @ImpliedDecimals(4) BigDecimal price,
                @Width(4) String participant)
                implements Itch {}

        @When("E")
        record Executed(@Gap(3) Stamp stamp, long order, int shares, long match) implements Itch {}

        @When("X")
        record Cancel(@Gap(3) Stamp stamp, long order, int shares) implements Itch {}

        @When("D")
        record Delete(@Gap(3) Stamp stamp, long order) implements Itch {}

        @When("U")
        record Replace(
                @Gap(3) Stamp stamp,
                long order,
                long next,
                int shares,
                @Width(4) @ImpliedDecimals(4) BigDecimal price) implements Itch {}

        @When("P")
        record Trade(
                @Gap(3) Stamp stamp,
                long order,
                @Width(1) char side,
                int shares,
                @Width(8) String stock,
                @Width(4) @ImpliedDecimals(4) BigDecimal price,
                long match)
                implements Itch {}
    }

    @Test
    void theSampleHasItsMessagesWholeAndCutAndReadsBack(@TempDir Path folder) throws Exception {
        Subject<Itch> itch = new Subject<>(ItchTest_ItchFiles.FORMAT, new ItchTest_ItchInputFormat(), folder);
        Path sample = PublicData.path("binary/itch/sample.itch");
        Subject.Reading<Itch> whole = itch.readInPieces(sample, 1 << 20);
        assertThat(whole.rejected()).isEmpty();
        assertThat(whole.records().stream()
                        .collect(Collectors.groupingBy(each -> each.getClass().getSimpleName(), Collectors.counting())))
                .isEqualTo(Map.of(
                        "Add",
                        4997L,
                        "Trade",
                        5000L,
                        "Delete",
                        1745L,
                        "Executed",
                        198L,
                        "Cancel",
                        45L,
                        "Replace",
                        12L,
                        "SystemEvent",
                        6L,
                        "Directory",
                        3L,
                        "TradingAction",
                        3L,
                        "AttributedAdd",
                        3L));
        assertThat(itch.readInPieces(sample, 7_001)).isEqualTo(whole);
        assertThat(itch.readInPieces(itch.write(whole.records()), 1 << 20)).isEqualTo(whole);
    }
}
