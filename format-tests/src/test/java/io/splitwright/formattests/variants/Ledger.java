package io.splitwright.formattests.variants;

import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import java.math.BigDecimal;
import java.util.Optional;

@FixedWidthInput
sealed interface Ledger {
    @When("F")
    record Head(@Gap(1) @Width(4) String bank) implements Ledger {}

    @When("B")
    record Batch(
            @Parent Optional<Head> head, @Gap(1) @Width(3) int id) implements Ledger {}

    @When({"C", "D"})
    record Entry(
            @Parent Batch batch,
            @Width(1) char side,
            @Width(6) @ImpliedDecimals(2) BigDecimal amount) implements Ledger {}

    @When("DDDD")
    record Filler(@Width(7) String text) implements Ledger {}

    @Otherwise
    record Other(@Width(value = 8, align = Width.Align.LEFT) String line) implements Ledger {}
}
