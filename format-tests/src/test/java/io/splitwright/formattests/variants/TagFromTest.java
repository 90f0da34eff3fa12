package io.splitwright.formattests.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.TagFrom;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagFromTest {
    @TempDir
    Path folder;

    enum Kind {
        P,
        F,
        X
    }

    sealed interface Party {
        @When("P")
        record Person(@Width(4) String name, @Width(2) int age) implements Party {}

        @When("F")
        record Firm(@Width(3) int code) implements Party {}
    }

    @FixedWidthInput
    record Client(
            @Width(1) Kind kind,
            @TagFrom("kind") Party party,
            @Width(2) int rank) {}

    @Test
    void eachRecordTakesTheRoomOfTheLargest() throws Exception {
        Subject<Client> clients =
                new Subject<>(TagFromTest_ClientFiles.FORMAT, new TagFromTest_ClientInputFormat(), folder);
        List<Client> records =
                List.of(new Client(Kind.P, new Party.Person("Ada", 36), 1), new Client(Kind.F, new Party.Firm(120), 2));
        Path file = clients.write(records);
        assertThat(file).hasContent("PAda 36 1\nF120    2\n");
        assertThat(clients.read(file)).isEqualTo(records);
        assertThat(clients.readSkipping(clients.file("X120    2\nF120abc 2\n")).rejected())
                .satisfiesExactly(
                        bad -> assertThat(bad).contains("field \"party\", kind is \"X\""),
                        bad -> assertThat(bad).contains("\"abc\""));
    }

    @Test
    void aValueThatItsTagDoesNotChooseIsRefused() {
        assertThatThrownBy(() -> TagFromTest_ClientFiles.write(
                        folder.resolve("a"), List.of(new Client(Kind.P, new Party.Firm(1), 1))))
                .hasMessageContainingAll("party", "Firm", "read back as a Person");
    }

    @DelimitedInput
    record Named(Kind kind, @TagFrom("kind") Party party, int rank) {}

    @DelimitedInput(header = false)
    record Placed(String kind, @TagFrom("kind") Party party, int rank) {}

    @Test
    void inRowsTheRecordsShareColumnsByNameOrByPosition() throws Exception {
        Subject<Named> named = new Subject<>(TagFromTest_NamedFiles.FORMAT, new TagFromTest_NamedInputFormat(), folder);
        List<Named> records = List.of(
                new Named(Kind.P, new Party.Person("A,\n", 36), 1),
                new Named(Kind.F, new Party.Firm(120), 2),
                new Named(Kind.P, new Party.Person("", 1), 3));
        Path file = named.write(records);
        assertThat(file).hasContent("kind,name,age,code,rank\nP,\"A,\n\",36,,1\nF,,,120,2\nP,\"\",1,,3\n");
        assertThat(named.read(file)).isEqualTo(records);
        assertThat(named.readSkipping(named.file("code,kind,rank,name,age\n7,F,1,Ada,\n"))
                        .rejected())
                .singleElement()
                .asString()
                .contains("\"Ada\" is no part of the record");

        Subject<Placed> placed =
                new Subject<>(TagFromTest_PlacedFiles.FORMAT, new TagFromTest_PlacedInputFormat(), folder);
        List<Placed> rows = placed.read(placed.file("P,Ada,36,1\nF,120,,2\n"));
        assertThat(rows).map(Placed::party).containsExactly(new Party.Person("Ada", 36), new Party.Firm(120));
        assertThat(placed.write(rows)).hasContent("P,Ada,36,1\nF,120,,2\n");
    }

    sealed interface Measure {
        @Otherwise
        record Weight(@Width(5) double kilos) implements Measure {}
    }

    @FixedWidthInput
    record Weighing(@Width(1) char kind, @TagFrom("kind") Measure measure) {}

    @Test
    void aDecimalCommaInAChosenRecordIsNeverJustSkipped() throws Exception {
        Subject<Weighing> weighings =
                new Subject<>(TagFromTest_WeighingFiles.FORMAT, new TagFromTest_WeighingInputFormat(), folder);
        assertThatThrownBy(() -> weighings.readSkipping(weighings.file("w1.234\nw  1,5\n")))
                .hasMessageContaining("declare decimalMark");
    }

    sealed interface Value {
        @When(number = 1)
        record Whole(long value) implements Value {}

        @When("02")
        record Words(byte size, @Width(from = "size") String text) implements Value {}

        @Otherwise
        record Flag(boolean value) implements Value {}
    }

    record Item(
            byte type,
            @TagFrom(value = "type", padded = false) Value value) {}

    @BinaryInput
    record Bag(byte count, @Count(from = "count") List<Item> items) {}

    @Test
    void unpaddedRecordsTakeTheirOwnSize() throws Exception {
        Subject<Bag> bags = new Subject<>(TagFromTest_BagFiles.FORMAT, new TagFromTest_BagInputFormat(), folder);
        List<Item> kinds = List.of(
                new Item((byte) 1, new Value.Whole(5)),
                new Item((byte) 2, new Value.Words((byte) 2, "hi")),
                new Item((byte) 7, new Value.Flag(true)));
        assertThat(bags.write(List.of(new Bag((byte) 3, kinds))))
                .hasBinaryContent(HexFormat.of().parseHex("03" + "010000000000000005" + "02026869" + "0701"));
        Random random = new Random(5);
        List<Bag> records = random.ints(30, 0, 4)
                .mapToObj(count -> new Bag(
                        (byte) count,
                        random.ints(count, 0, 3).mapToObj(kinds::get).toList()))
                .toList();
        assertThat(bags.readSkipping(bags.write(records)).records()).isEqualTo(records);
    }
}
