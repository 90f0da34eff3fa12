package io.splitwright.formattests.mainframe;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Magic;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Tag;
import io.splitwright.annotations.TagFrom;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The layouts of Cobrix's test sets, under the field names of their copybooks. */
@SuppressWarnings("ArrayRecordComponent") // Only a record that is left out of the comparison has one.
final class Sets {
    private Sets() {}

    /** Set 1. */
    @BinaryInput(charset = "IBM037")
    record Client(
            short id,
            @Width(10) String shortName,
            @Width(3) @Packed @Unsigned int companyIdNum,
            @Width(15) String clientId,
            @Width(10) String registrationNum,
            @Width(2) @Packed @Unsigned int numberOfAccts,
            @Count(value = 80, from = "numberOfAccts") List<Account> accounts) {}

    record Account(
            @Width(24) String accountNumber,
            @Width(3) @Packed @Unsigned int accountTypeN) {}

    /** Sets 3, 8 and 9. */
    @BinaryInput(charset = "IBM037")
    record Transaction(
            @Width(3) String currency,
            @Width(8) String signature,
            @Width(15) String companyName,
            @Width(10) String companyId,
            @Width(1) @Zoned @Unsigned int wealthQfy,
            @Width(8) @ImpliedDecimals(2) BigDecimal amount) {}

    /** Set 13a. */
    @BinaryInput(charset = "IBM037", fileHeaderSize = 10, fileTrailerSize = 12)
    record Enclosed(Transaction transaction) {}

    record Details(
            @Width(10) String companyId,
            @Width(15) String companyName,
            @Width(25) String address,
            @Width(1) String taxpayerType,
            @TagFrom("taxpayerType") Taxpayer taxpayer) {}

    sealed interface Taxpayer {
        @When("A")
        record Text(@Width(8) String taxpayerStr) implements Taxpayer {}

        @When("N")
        record Serial(int taxpayerNum) implements Taxpayer {}
    }

    record Person(
            @Width(10) String companyId,
            @Width(17) String phoneNumber,
            @Width(28) String contactPerson) {}

    /** The segments of set 4. */
    @BinaryInput(charset = "US-ASCII")
    sealed interface AsciiSegment {
        @When("C")
        record Root(@Width(5) String segmentId, Details details) implements AsciiSegment {}

        @When("P")
        record Contact(@Parent Root company, @Width(5) String segmentId, Person person) implements AsciiSegment {}
    }

    /** Those of sets 5, 5b and 14. */
    @BinaryInput(charset = "IBM037")
    sealed interface Segment {
        @When("C")
        record Company(@Width(5) String segmentId, Details details) implements Segment {}

        @When("P")
        record Contact(@Parent Company company, @Width(5) String segmentId, Person person) implements Segment {}
    }

    @FramedInput(lengthPrefix = 4, lengthOffset = 2, byteOrder = Endian.LITTLE)
    record Ascii(@Content AsciiSegment segment) {}

    @FramedInput(lengthPrefix = 4, lengthOffset = 2, byteOrder = Endian.LITTLE)
    record Little(@Content Segment segment) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2)
    record Big(@Content Segment segment) {}

    @FramedInput(lengthPrefix = 4, lengthOffset = 2, lengthAdjustment = -4, byteOrder = Endian.LITTLE)
    record Adjusted(@Content Segment segment) {}

    sealed interface Body {
        @When("C")
        record OfCompany(Details details) implements Body {}

        @When("P")
        record OfContact(Person person) implements Body {}
    }

    /** Set 5d: the prefix of set 5b, as a field. */
    @BinaryInput(charset = "IBM037")
    record Measured(
            short recordLength,
            @Gap(2) @Width(5) String segmentId,
            @TagFrom(value = "segmentId", padded = false) Body body) {}

    /** Set 11: a prefix of five bytes, whose first says whether the record is valid. */
    @BinaryInput(charset = "IBM037")
    sealed interface Flagged {
        @When(number = 1)
        record Valid(
                @Gap(5) @Width(5) String segmentId,

                @TagFrom(value = "segmentId", padded = false)
                Body body) implements Flagged {}

        @When(number = 0)
        record Invalid(
                @Gap(3) @Unsigned @Width(1) int length,
                @Magic(0) byte high,
                @Width(from = "length") byte[] bytes) implements Flagged {}
    }

    /** Set 7. */
    @BinaryInput(charset = "IBM037")
    record Fillers(
            @Gap(1) @Width(3) String companyPrefix,
            @Gap(2) @Width(9) String companyName,
            @Width(25) String address,
            @Gap(value = 5, after = 1) @Width(6) String firstName,
            @Width(8) @ImpliedDecimals(2) BigDecimal amount) {}

    /** Set 10. */
    @FixedWidthInput(lines = false, charset = "US-ASCII")
    record Initial(
            @Gap(after = 29, blank = false) @Width(1) char nameChar1,
            @Width(6) int first6,
            @Gap(value = 6, blank = false) @Width(4) int last4) {}

    /** Set 10's groups as text, and set 12's second copybook. */
    @FixedWidthInput(lines = false, charset = "US-ASCII")
    record Whole(@Width(30) String name, @Width(16) String accountNo) {}

    /** Set 12's first copybook. */
    @BinaryInput(charset = "US-ASCII")
    record Parts(
            @Width(1) char nameChar1,
            @Width(9) String shortNameRest,
            @Width(20) String rest,
            @Width(6) @AsText int first6,
            @Width(6) @AsText int accountMiddle,
            @Width(4) @AsText int last4) {}

    /** Set 17. */
    @FramedInput(lengthPrefix = 4, lengthOffset = 2, byteOrder = Endian.LITTLE)
    record Hierarchy(@Content Entity entity) {}

    @BinaryInput(charset = "IBM037")
    sealed interface Entity {
        @When("1")
        record Firm(
                @Width(1) String segmentId,
                @Width(20) String companyName,
                @Width(30) String address,
                int taxpayer) implements Entity {}

        @When("2")
        record Dept(
                @Parent Firm parent,
                @Width(1) String segmentId,
                @Width(22) String deptName,
                @Width(6) @Zoned @Unsigned int extension)
                implements Entity {}

        @When("3")
        record Employee(
                @Parent Dept parent,
                @Width(1) String segmentId,
                @Width(16) String firstName,
                @Width(16) String lastName,
                @Width(18) String role,
                @Width(40) String homeAddress,
                @Width(17) String phoneNum)
                implements Entity {}

        @When("4")
        record Office(
                @Parent Dept parent,
                @Width(1) String segmentId,
                @Width(30) String address,
                @Width(3) @AsText int floor,
                @Width(4) @AsText int roomNumber)
                implements Entity {}

        @When("5")
        record Customer(
                @Parent Firm parent,
                @Width(1) String segmentId,
                @Width(20) String customerName,
                @Width(30) String postalAddress,
                @Width(10) String zip)
                implements Entity {}

        @When("6")
        record Liaison(
                @Parent Customer parent,
                @Width(1) String segmentId,
                @Width(16) String firstName,
                @Width(16) String lastName,
                @Width(17) String phoneNum)
                implements Entity {}

        @When("7")
        record Contract(
                @Parent Customer parent,
                @Width(1) String segmentId,
                @Width(15) String contractNumber,
                @Width(8) String state,
                @Width(10) String dueDate,

                @Width(7) @Packed @Unsigned @ImpliedDecimals(2)
                BigDecimal amount)
                implements Entity {}
    }

    /** Set 19. */
    @BinaryInput(charset = "IBM037")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 0.2)
    record Display(
            @Width(8) @Zoned @Unsigned Optional<Integer> wsDateNum,
            @Gap(1) @Width(10) String wsDateAlpha,
            @Gap(1) @Width(8) String wsAcctAlpha,
            @Gap(1) @Width(10) @Zoned @Unsigned Optional<Long> wsAmountNumeric,

            @Gap(1) @Width(10) @Zoned @Unsigned @ImpliedDecimals(2)
            Optional<BigDecimal> wsAmountFraction,

            @Gap(1) @Width(10) String wsNameAlphabet,
            @Gap(value = 1, after = 7) @Width(11) @AsText BigDecimal wsAmountFraction2) {}

    /** Set 21. */
    @BinaryInput
    record Occurs(
            @Width(1) @AsText int count,
            @Count(from = "count") List<Inner> group) {}

    record Inner(
            @Width(1) @AsText int innerCount,
            @Count(from = "innerCount") @Width(1) List<String> field) {}

    /** Set 25, where a letter gives the counts of two tables. */
    @BinaryInput
    @Tag(position = 1)
    sealed interface Mapped {
        @When("A")
        record One(
                @Width(1) @AsText int id,
                @Width(1) char field,
                @Count(1) @Width(1) List<String> val2) implements Mapped {}

        @When("B")
        record Three(
                @Width(1) @AsText int id,
                @Width(1) char field,
                @Count(1) @Width(1) List<String> val1,
                @Count(2) @Width(1) List<String> val2)
                implements Mapped {}
    }

    /** The same with room for two elements in each. */
    @BinaryInput
    @Tag(position = 1)
    sealed interface Roomy {
        @When("A")
        record One(
                @Width(1) @AsText int id,
                @Width(1) char field,

                @Gap(value = 2, after = 1) @Count(1) @Width(1)
                List<String> val2)
                implements Roomy {}

        @When("B")
        record Three(
                @Width(1) @AsText int id,
                @Width(1) char field,
                @Count(1) @Width(1) List<String> val1,
                @Gap(1) @Count(2) @Width(1) List<String> val2)
                implements Roomy {}
    }
}
