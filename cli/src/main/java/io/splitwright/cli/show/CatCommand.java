package io.splitwright.cli.show;

import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.RecordOptions;
import io.splitwright.cli.input.SkipOption;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.rows.RowText;
import io.splitwright.cli.rows.ScreenTable;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints records, in the order of the input. */
@Command(name = "cat", description = "Print all records as JSON Lines; on a terminal, as a table.")
public class CatCommand implements Subcommand {
    /** After so many records, it looks whether anyone still reads. */
    private static final int BETWEEN_FLUSHES = 512;

    enum Style {
        JSONL,
        CSV,
        TABLE
    }

    @Mixin
    RecordOptions record = new RecordOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PATH",
            description = "A file, a folder or a glob, local or with a scheme such as hdfs://. A - is standard input.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--to", paramLabel = "jsonl|csv|table", description = "Print this, wherever the output goes.")
    @Nullable
    Style style;

    @Mixin
    SkipOption bad = new SkipOption();

    @Mixin
    StorageOptions storage = new StorageOptions();

    private long skipped;

    /** How many records to print at most. */
    long limit() {
        return Long.MAX_VALUE;
    }

    @Override
    public int run(Terminal terminal) throws IOException {
        long limit = limit();
        Input<?> input = new Input<>(record.format(), paths, storage);
        print(input, limit, terminal);
        if (!input.passedOver().isEmpty()) {
            terminal.note("Passed over: " + PassedOver.describe(input.passedOver()) + ".");
        }
        if (skipped > SkipOption.NAMED) {
            terminal.note("Skipped " + Terminal.counted(skipped, "bad record") + " in all.");
        }
        return skipped == 0 ? FINE : FAULTY;
    }

    private <T> void print(Input<T> input, long limit, Terminal terminal) throws IOException {
        RecordSchema<T> schema = input.format().schema();
        if (style == Style.TABLE || (style == null && terminal.width() > 0)) {
            ScreenTable table = new ScreenTable(
                    RowText.json(schema, input.settings()),
                    schema.type().isSealed(),
                    terminal.width() > 0 ? terminal.width() : Terminal.USUAL_WIDTH,
                    terminal.out());
            try {
                read(input, limit, table::add, terminal);
            } finally {
                table.flush();
            }
            return;
        }
        RowText<T> text = style == Style.CSV
                ? RowText.delimited(schema, input.settings(), ',')
                : RowText.jsonLines(schema, input.settings());
        terminal.out().print(text.header());
        read(
                input,
                limit,
                each -> terminal.out().writeBytes(text.line().apply(each).getBytes(StandardCharsets.UTF_8)),
                terminal);
    }

    private <T> void read(Input<T> input, long limit, Consumer<T> printer, Terminal terminal) throws IOException {
        BadRecords policy = bad.policy(input.format(), (origin, reason) -> {
            if (++skipped <= SkipOption.NAMED) {
                terminal.note("Skipped " + SkipOption.describe(origin, reason));
            }
        });
        try (Input<T>.Records<T> records = input.read(input.files(), policy)) {
            T next;
            for (long count = 1; count <= limit && (next = records.next()) != null; count++) {
                try {
                    printer.accept(next);
                } catch (IllegalArgumentException e) {
                    String place = records.location() + " at offset " + records.offset();
                    throw new IOException(
                            "Cannot print the record in " + BadRecords.describe(place, BadRecords.reasonOf(e)), e);
                }
                if (count % BETWEEN_FLUSHES == 0) {
                    terminal.flush();
                }
            }
        }
    }
}
