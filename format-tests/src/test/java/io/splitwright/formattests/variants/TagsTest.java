package io.splitwright.formattests.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Column;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Tag;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.PublicData;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagsTest {
    @TempDir
    Path folder;

    @Test
    void theLongestTagWinsAndAnyOtherLineHasItsRecord() throws Exception {
        Subject<Ledger> ledger = new Subject<>(LedgerFiles.FORMAT, new LedgerInputFormat(), folder);
        String text = "B  7\nD   150\nDDDDDDD\nx y     \n";
        Ledger.Batch batch = new Ledger.Batch(Optional.empty(), 7);
        List<Ledger> records = ledger.read(ledger.file(text));
        assertThat(records)
                .containsExactly(
                        batch,
                        new Ledger.Entry(batch, 'D', new BigDecimal("1.50")),
                        new Ledger.Filler("DDDDDDD"),
                        new Ledger.Other("x y"));
        assertThat(ledger.write(records)).hasContent(text);
    }

    @Test
    void aRecordThatWouldReadBackAsAnotherTypeIsRefused() {
        assertThatThrownBy(() -> LedgerFiles.write(folder.resolve("a"), List.of(new Ledger.Other("Fake"))))
                .hasMessageContainingAll("Other", "read back as a Head");
    }

    @FixedWidthInput(lines = false)
    @Tag(position = 2)
    sealed interface Card {
        @When("n")
        record Name(@Width(2) String key, @Gap(1) @Width(5) String name) implements Card {}

        @When("#")
        record Size(@Width(2) String key, @Gap(1) @Width(2) int size) implements Card {}
    }

    @Test
    void withoutLineEndsTheTagGivesTheWidthAndItsPlaceCountsCharacters() throws Exception {
        Subject<Card> cards = new Subject<>(TagsTest_CardFiles.FORMAT, new TagsTest_CardInputFormat(), folder);
        List<Card> records = List.of(new Card.Name("é写", "Zoë"), new Card.Size("ab", 12));
        assertThat(cards.write(records)).hasContent("é写nZoë  ab#12");
        assertThat(cards.readInPieces(cards.file("é写nZoë  ab#12\n"), 4).records())
                .isEqualTo(records);
        assertThatThrownBy(() -> cards.readInPieces(cards.file("ab#12ab?12"), 99))
                .hasMessageContainingAll("offset 5", "its tag is \"?\"", "@Otherwise");
    }

    @FixedWidthInput(lines = false, charset = "US-ASCII")
    sealed interface Unbroken {
        @When("6")
        record Payment(
                @Gap(value = 29, after = 55, blank = false) @Width(10)
                long cents) implements Unbroken {}

        @Otherwise
        record Control(@Width(value = 94, trim = false) String text) implements Unbroken {}
    }

    @Test
    void aNachaFileWithoutLineEndsIsCutByArithmetic() throws Exception {
        Subject<Unbroken> nacha =
                new Subject<>(TagsTest_UnbrokenFiles.FORMAT, new TagsTest_UnbrokenInputFormat(), folder);
        assertThat(nacha.read(PublicData.path("ach/ppd-debit-fixedLength.ach")))
                .hasSize(5)
                .filteredOn(Unbroken.Payment.class::isInstance)
                .containsExactly(new Unbroken.Payment(10_500));
    }

    @BinaryInput(charset = "IBM037")
    sealed interface Segment {
        @When("C")
        record Company(
                @Gap(1) @Width(10) String name,
                @Packed @Width(4) @ImpliedDecimals(2) BigDecimal balance) implements Segment {}

        @When("P")
        record Phone(
                @Parent Company company,
                @Gap(value = 1, after = 6) @Width(8) String number) implements Segment {}
    }

    @Test
    void recordsOfOneSizeAreCutByArithmeticAndAnUnknownTagIsOneBadRecord() throws Exception {
        Subject<Segment> segments =
                new Subject<>(TagsTest_SegmentFiles.FORMAT, new TagsTest_SegmentInputFormat(), folder);
        Segment.Company acme = new Segment.Company("ACME", new BigDecimal("123.45"));
        List<Segment> records = List.of(acme, new Segment.Phone(acme, "555-0100"), new Segment.Phone(acme, "555-0101"));
        Path file = segments.write(records);
        assertThat(segments.read(file)).isEqualTo(records);

        byte[] bytes = Files.readAllBytes(file);
        bytes[30] = 0;
        Subject.Reading<Segment> reading = segments.readSkipping(segments.file(bytes));
        assertThat(reading.records()).containsExactly(acme, records.get(1));
        assertThat(reading.rejected()).singleElement().asString().contains("30: ", "0x00", "\"C\", \"P\"");
    }

    @BinaryInput(byteOrder = Endian.LITTLE)
    @Tag(position = 1, width = 2)
    sealed interface Message {
        @When(number = 258)
        record Ping(byte channel, @Gap(2) int time) implements Message {}

        @When(number = {3, -1})
        record Note(
                @Parent Optional<Ping> ping,
                byte channel,
                short kind,
                byte size,
                @Width(from = "size") String text) implements Message {}
    }

    @FramedInput(lengthPrefix = 2)
    record Packet(@Content Message message) {}

    private static List<Message> messages(int count) {
        Random random = new Random(count);
        List<Message> all = new ArrayList<>();
        Optional<Message.Ping> ping = Optional.empty();
        for (int i = 0; i < count; i++) {
            byte size = (byte) random.nextInt(9);
            if (size == 0) {
                ping = Optional.of(new Message.Ping((byte) 1, random.nextInt()));
                all.add(ping.get());
            } else {
                all.add(new Message.Note(
                        ping,
                        (byte) 2,
                        (short) (size % 2 == 0 ? 3 : -1),
                        size,
                        "\1\2".repeat(size).substring(size)));
            }
        }
        return all;
    }

    @Test
    void aBinaryTagMayBeANumberAndRecordsMayDifferInSize() throws Exception {
        Subject<Message> messages =
                new Subject<>(TagsTest_MessageFiles.FORMAT, new TagsTest_MessageInputFormat(), folder);
        assertThat(messages.write(List.of(new Message.Ping((byte) 9, 1))))
                .hasBinaryContent(HexFormat.of().parseHex("09020101000000"));
        assertThat(messages.readSkipping(messages.write(messages(60))).records())
                .isEqualTo(messages(60));
    }

    @Test
    void theyStandInsideAnyFraming() throws Exception {
        Subject<Packet> packets = new Subject<>(TagsTest_PacketFiles.FORMAT, new TagsTest_PacketInputFormat(), folder);
        List<Packet> records = messages(60).stream().map(Packet::new).toList();
        assertThat(packets.readSkipping(packets.write(records)).records()).isEqualTo(records);

        Subject<Stanza> stanzas = new Subject<>(TagsTest_StanzaFiles.FORMAT, new TagsTest_StanzaInputFormat(), folder);
        List<Stanza> entries = Ledgers.seeded(25, 6).stream().map(Stanza::new).toList();
        assertThat(stanzas.read(stanzas.write(entries))).isEqualTo(entries);
    }

    @FramedInput(terminator = "~")
    record Stanza(@Content Ledger line) {}

    @DelimitedInput(delimiter = ';', comment = "#", skipLines = 1)
    @Tag(column = 1)
    sealed interface Export {
        @When("H")
        record Order(int id, @Column(index = 2) LocalDate day) implements Export {}

        @When({"L", "LX"})
        record Line(@Parent Order order, int number, String kind, String text, double price) implements Export {}
    }

    @Test
    void rowsDifferInTheirCellsAndEachTypeHasItsOwnSpelling() throws Exception {
        Subject<Export> exports = new Subject<>(TagsTest_ExportFiles.FORMAT, new TagsTest_ExportInputFormat(), folder);
        Export.Order order = new Export.Order(1, LocalDate.of(2024, 2, 13));
        assertThat(exports.read(exports.file(
                        "Title\n1;H;13.02.2024\n# note\n\n1;\"L\";\"a\n2;H;01.01.2020\n\";1,250\n2;LX;b;0,5\n")))
                .containsExactly(
                        order,
                        new Export.Line(order, 1, "L", "a\n2;H;01.01.2020\n", 1.25),
                        new Export.Line(order, 2, "LX", "b", 0.5));
        assertThat(exports.write(List.of(order))).hasContent("\n1;H;2024-02-13\n");
        assertThat(exports.readSkipping(exports.file("\n1;H;2024-02-13\n1;LY;a;1\n2;L;a\n3\n"))
                        .rejected())
                .satisfiesExactly(
                        bad -> assertThat(bad).contains("tag is \"LY\""),
                        bad -> assertThat(bad).contains("Line", "3 cells"),
                        bad -> assertThat(bad).contains("tag is \"\""));
    }

    @Test
    void quotedRowsReadBackUnderEveryCut() throws Exception {
        Subject<Export> exports = new Subject<>(TagsTest_ExportFiles.FORMAT, new TagsTest_ExportInputFormat(), folder);
        Random random = new Random(2);
        List<String> texts = List.of(";", "\"", "\n9;H;2020-01-01\n", "\";\"", "a");
        List<Export> records = new ArrayList<>();
        for (int id = 0; id < 5; id++) {
            Export.Order order = new Export.Order(id, LocalDate.ofEpochDay(random.nextInt(20_000)));
            records.add(order);
            for (int line = random.nextInt(5); line > 0; line--) {
                records.add(new Export.Line(order, line, "L", texts.get(random.nextInt(texts.size())), line));
            }
        }
        assertThat(exports.read(exports.write(records))).isEqualTo(records);
    }
}
