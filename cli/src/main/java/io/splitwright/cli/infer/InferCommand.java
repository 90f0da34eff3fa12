package io.splitwright.cli.infer;

import io.splitwright.cli.copybook.CopybookFiles;
import io.splitwright.cli.copybook.CopybookInference;
import io.splitwright.cli.copybook.CopybookOptions;
import io.splitwright.cli.input.Pipes;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.JavaNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a record for samples. */
@Command(name = "infer", description = "Print an annotated record for delimited files or a COBOL copybook.")
public final class InferCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SAMPLE", description = "Files or folders of one table, or a copybook.")
    List<String> samples = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The record's name, perhaps with its package: com.acme.Trip. Row by default.")
    String name = "Row";

    @Option(names = "--package", paramLabel = "NAME", description = "The record's package; none by default.")
    String packageName = "";

    @Option(names = "--charset", paramLabel = "NAME", description = "The charset of the data, such as windows-1252.")
    String charset = "";

    @ArgGroup(exclusive = false, heading = "%nFor a copybook, which files of its data may follow:%n")
    @Nullable
    CopybookOptions copybook;

    @Mixin
    TableOptions table = new TableOptions();

    @Mixin
    StorageOptions storage = new StorageOptions();

    @Override
    public int run(Terminal terminal) throws IOException {
        String fullName = packageName.isEmpty() ? name : packageName + "." + name;
        int dot = fullName.lastIndexOf('.');
        UsageError.require(
                SourceVersion.isName(fullName) && JavaNames.isTypeName(fullName.substring(dot + 1)),
                fullName + " cannot name a record in Java. Give one such as Trip or com.acme.Trip.");
        String inPackage = fullName.substring(0, Math.max(dot, 0));
        String simpleName = fullName.substring(dot + 1);
        Optional<Charset> declared = declaredCharset();
        try (Pipes pipes = new Pipes(samples, storage, table.maxSize())) {
            Optional<CopybookFiles> copybooks = CopybookFiles.among(pipes.paths(), storage);
            if (copybooks.isEmpty()) {
                UsageError.require(
                        copybook == null, "An option for a copybook is given, but no copybook. Name it *.cpy.");
                return new TableInference(pipes.paths(), storage, declared, table)
                        .print(inPackage, simpleName, terminal);
            }
            UsageError.require(
                    !table.describesTable(), "An option for delimited files is given with a copybook. Leave it out.");
            terminal.out()
                    .print(new CopybookInference(copybook == null ? new CopybookOptions() : copybook, terminal)
                            .infer(copybooks.get(), simpleName, declared)
                            .print(inPackage));
            return FINE;
        }
    }

    private Optional<Charset> declaredCharset() {
        try {
            return charset.isEmpty() ? Optional.empty() : Optional.of(Charset.forName(charset));
        } catch (IllegalArgumentException e) {
            throw new UsageError(
                    "There is no charset " + charset + ". Give one such as UTF-8, windows-1252 or IBM037.");
        }
    }
}
