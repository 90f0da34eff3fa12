package io.splitwright.cli.check;

import static io.splitwright.cli.shell.Terminal.counted;

import io.splitwright.cli.input.HadoopFormats;
import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.Pipes;
import io.splitwright.cli.input.RecordOptions;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.binding.cells.RowDecoder;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.apache.hadoop.mapreduce.InputFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says all that keeps a record from reading its data. */
@Command(
        name = "check",
        description = {
            "Find every bad cell, and the change that would read it; then check the cuts.",
            "For the name of any other InputFormat of the mapreduce API, it checks only the cuts."
        })
public final class CheckCommand implements Subcommand {
    @Mixin
    RecordOptions record = new RecordOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PATH",
            description = "A file, a folder or a glob. A - is standard input.")
    List<String> given = new ArrayList<>();

    @Option(names = "--fix", description = "Make the changes in the .java file, once they have been tried.")
    boolean fixes;

    @Mixin
    CutCheck cuts = new CutCheck();

    @Mixin
    StorageOptions storage = new StorageOptions();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        boolean checksCuts = cuts.isWanted();
        storage.byDefault(RowDecoder.REFUSES_ZEROS.name(), "true");
        Optional<String> source = record.source();
        UsageError.require(!fixes || source.isPresent(), "--fix needs the record's .java file, not its class.");
        try (Pipes pipes = new Pipes(given, storage, Long.MAX_VALUE)) {
            List<String> paths = pipes.paths();
            if (source.isEmpty() && namesInputFormat()) {
                return cuts.run(HadoopFormats.named(record, storage), paths, false, storage, terminal) ? FINE : FAULTY;
            }
            RecordFormat<?> format = checksCuts ? record.formatForHadoop() : record.format();
            Input<?> input = new Input<>(format, paths, storage);
            Findings findings = Findings.of(input, file -> Long.MAX_VALUE);
            terminal.out().println(counted(input.files().size(), "file") + ", " + CheckReport.verdict(findings) + ".");
            if (!input.passedOver().isEmpty()) {
                terminal.out().println("Passed over: " + PassedOver.describe(input.passedOver()) + ".");
            }
            terminal.flush();
            boolean reads = findings.isClean();
            if (!reads) {
                Optional<String> mended = advise(source, format, findings, paths, terminal.out());
                reads = mended.isPresent();
                format = reads && checksCuts ? record.compile(mended.get(), true) : format;
            }
            boolean exact = !checksCuts
                    || cuts.run(HadoopFormats.of(format, storage.configuration()), paths, !reads, storage, terminal);
            return exact && (findings.isClean() || (reads && fixes)) ? FINE : FAULTY;
        }
    }

    private boolean namesInputFormat() throws IOException {
        try {
            return InputFormat.class.isAssignableFrom(Class.forName(record.name(), false, record.loader()));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** Gives the source that reads everything, if one was found. */
    private Optional<String> advise(
            Optional<String> source, RecordFormat<?> format, Findings findings, List<String> paths, PrintStream out)
            throws IOException {
        if (ToolProvider.getSystemJavaCompiler() == null) {
            findings.summary().forEach(line -> out.println(Terminal.harmless(line)));
            return Optional.empty();
        }
        Mending mending = new Mending(
                source.orElseGet(() -> SchemaSource.of(format.schema())),
                format.schema().type().getSimpleName(),
                findings,
                source.map(unused -> text ->
                        Findings.of(new Input<>(record.compile(text, false), paths, storage), file -> Long.MAX_VALUE)));
        new CheckReport(out, mending, source.isPresent() ? record.name() : "").print();
        out.println();
        if (!mending.hasChanges()) {
            out.println(
                    "No change to the declaration was found that reads them. Mend the data, or follow the messages.");
        } else if (mending.outcome.isEmpty()) {
            out.println(Terminal.harmless(
                    source.isEmpty()
                            ? "Keep each component's other annotations. To have the changes tried, give the .java file."
                            : "The changes are not tried, as more must change with them: " + mending.obstacle));
        } else {
            out.println("With these changes: " + CheckReport.verdict(mending.outcome.get()) + ".");
            if (fixes) {
                Files.writeString(Path.of(record.name()), mending.mended.text);
            }
            out.println(
                    fixes ? "They are now in " + Terminal.harmless(record.name()) + "." : "To make them, add --fix.");
        }
        return Optional.of(mending.mended.text).filter(unused -> mending.isComplete());
    }
}
