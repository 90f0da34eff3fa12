package io.splitwright.cookbook.positional;

import static io.splitwright.annotations.Width.Align.LEFT;

import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import java.math.BigDecimal;

/** A NACHA payment file. The first character of each line gives its type, and lines of nines fill the last block. */
@FixedWidthInput(include = "*.ach")
public sealed interface Ach {
    /** Who sends the file, and to whom. */
    @When("1")
    record Header(
            @Gap(1) @Width(2) String priority,
            @Width(value = 10, align = LEFT) String destination,
            @Width(value = 10, align = LEFT) String origin,
            @Width(value = 17, align = LEFT) String creationAndFormat,
            @Width(value = 23, align = LEFT) String destinationName,
            @Width(value = 23, align = LEFT) String originName,
            @Width(value = 8, align = LEFT) String reference)
            implements Ach {}

    /** What the payments that follow have in common. */
    @When("5")
    record Batch(
            @Gap(1) @Width(3) int serviceClass,
            @Width(value = 16, align = LEFT) String company,
            @Width(value = 20, align = LEFT) String companyData,
            @Width(value = 10, align = LEFT) String companyId,
            @Width(value = 3, align = LEFT) String entryClass,
            @Width(value = 10, align = LEFT) String description,
            @Width(value = 16, align = LEFT) String datesAndStatus,
            @Width(value = 8, align = LEFT) String bank,
            @Width(value = 7, pad = '0') int number)
            implements Ach {}

    /** One payment. */
    @When("6")
    record Entry(
            @Parent Batch batch,
            @Gap(1) @Width(2) int transactionCode,
            @Width(9) String routing,
            @Width(value = 17, align = LEFT) String account,

            @Width(value = 10, pad = '0') @ImpliedDecimals(2)
            BigDecimal amount,

            @Width(value = 15, align = LEFT) String id,
            @Width(value = 22, align = LEFT) String name,
            @Width(value = 3, align = LEFT) String flags,
            @Width(15) String trace)
            implements Ach {}

    /** More about the payment before it. */
    @When("7")
    record Addendum(
            @Parent Entry entry,
            @Gap(1) @Width(2) String type,
            @Width(value = 91, align = LEFT) String text) implements Ach {}

    /** The totals of a batch. */
    @When("8")
    record BatchControl(
            @Parent Batch batch,
            @Gap(1) @Width(3) int serviceClass,
            @Width(value = 6, pad = '0') int count,
            @Width(value = 10, pad = '0') long hash,

            @Width(value = 12, pad = '0') @ImpliedDecimals(2)
            BigDecimal debits,

            @Width(value = 12, pad = '0') @ImpliedDecimals(2)
            BigDecimal credits,

            @Width(value = 50, align = LEFT) String references)
            implements Ach {}

    /** The totals of the file. */
    @When("9")
    record FileControl(
            @Gap(1) @Width(value = 6, pad = '0') int batches,
            @Width(value = 6, pad = '0') int blocks,
            @Width(value = 8, pad = '0') int count,
            @Width(value = 10, pad = '0') long hash,

            @Width(value = 12, pad = '0') @ImpliedDecimals(2)
            BigDecimal debits,

            @Gap(after = 39) @Width(value = 12, pad = '0') @ImpliedDecimals(2)
            BigDecimal credits)
            implements Ach {}

    /** Its tag is longer than that of the file's totals, and so wins. */
    @When("99999999999999999999")
    record Filler(@Width(94) String nines) implements Ach {}
}
