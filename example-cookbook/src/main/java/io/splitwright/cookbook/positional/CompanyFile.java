package io.splitwright.cookbook.positional;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.TagFrom;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;

/** A mainframe file of variable records, in which each company is followed by its contacts. */
@FramedInput(lengthPrefix = 4, lengthSize = 2)
public record CompanyFile(@Content Segment segment) {
    /** The first byte tells the segments apart. */
    @BinaryInput(charset = "IBM037")
    public sealed interface Segment {}

    /** The root segment. */
    @When("C")
    public record Company(
            @Gap(5) @Width(10) String id,
            @Width(value = 15, pad = '\0') String name,
            @Width(value = 25, pad = '\0') String address,
            @Width(1) char taxpayerType,
            @TagFrom("taxpayerType") Taxpayer taxpayer)
            implements Segment {}

    /** A child segment. */
    @When("P")
    public record Contact(
            @Parent Company company,
            @Gap(5) @Width(10) String companyId,
            @Width(value = 17, pad = '\0') String phone,
            @Width(value = 28, pad = '\0') String person)
            implements Segment {}

    /** {@code TAXPAYER-NUM REDEFINES TAXPAYER-STR}. */
    public sealed interface Taxpayer {}

    /** {@code PIC X(8)}. */
    @When("A")
    public record Code(@Width(8) String text) implements Taxpayer {}

    /** {@code PIC 9(8) COMP}. */
    @When("N")
    public record Serial(int number) implements Taxpayer {}
}
