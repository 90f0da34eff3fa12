package io.splitwright.formattests.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.util.Tool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated jobs take the same records from each layout to the next, through small splits and the shuffle. */
class EveryLayoutTest {
    @WholeFileInput
    record Loose(@FilePath String name, @Content String count) {}

    @DelimitedInput
    record Row(String name, int count) {}

    @FixedWidthInput
    record Card(@Width(9) String name, @Width(5) int count) {}

    @BinaryInput
    record Struct(@Width(9) String name, int count) {}

    @FramedInput(terminator = "||")
    record Message(@Content String text) {}

    @FormatJob
    static class ToRows {
        @MapStep
        Row map(Loose file) {
            return new Row(file.name(), Integer.parseInt(file.count()));
        }
    }

    @FormatJob
    static class ToCards {
        @MapStep
        Row map(Row row) {
            return row;
        }

        @GroupBy
        Row key(Row row) {
            return row;
        }

        @ReduceStep
        Stream<Card> reduce(Row key, List<Row> rows) {
            return rows.stream().map(row -> new Card(row.name(), row.count()));
        }
    }

    @FormatJob
    static class ToStructs {
        @MapStep
        Struct map(Card card) {
            return new Struct(card.name(), card.count());
        }

        @GroupBy
        Optional<Integer> key(Struct struct) {
            return Optional.of(struct.count() % 3).filter(rest -> rest != 0);
        }

        @ReduceStep
        Iterable<Struct> reduce(Optional<Integer> key, Iterable<Struct> structs) {
            return structs;
        }
    }

    @FormatJob
    static class ToMessages {
        @MapStep
        Message map(Struct struct) {
            return new Message(struct.name() + "=" + struct.count());
        }
    }

    @FormatJob
    static class ToFiles {
        @MapStep
        Loose map(Message message) {
            String[] parts = message.text().split("=", 2);
            return new Loose(parts[0], parts[1]);
        }
    }

    @Test
    void nothingIsLostOnTheWayRound(@TempDir Path folder) throws Exception {
        Map<String, String> files = new TreeMap<>();
        Runs runs = new Runs(folder.resolve("0"));
        for (int i = 0; i < 30; i++) {
            files.put("a,b " + i, Integer.toString(i * 37 - 500));
            runs.with("a,b " + i, files.get("a,b " + i));
        }
        List<Tool> drivers = List.of(
                new EveryLayoutTest_ToRowsDriver(),
                new EveryLayoutTest_ToCardsDriver(),
                new EveryLayoutTest_ToStructsDriver(),
                new EveryLayoutTest_ToMessagesDriver());
        for (int i = 0; i < drivers.size(); i++) {
            Runs.Outcome outcome = runs.run(drivers.get(i), "-Dsplitwright.split.max.size=" + (i == 0 ? "1MiB" : "97"));
            assertThat(outcome.exitCode()).as(outcome.errors()).isZero();
            Runs next = new Runs(Files.createDirectory(folder.resolve(Integer.toString(i + 1))));
            Files.move(runs.out(), next.folder().resolve("in"));
            runs = next;
        }
        assertThat(runs.succeed(new EveryLayoutTest_ToFilesDriver())).isEqualTo(files);
    }
}
