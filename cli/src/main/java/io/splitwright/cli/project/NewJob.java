package io.splitwright.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.copybook.CopybookFiles;
import io.splitwright.cli.infer.InferCommand;
import io.splitwright.cli.input.RecordCompiler;
import io.splitwright.cli.input.RecordOptions;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.RecordFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Starts a project around a record. */
@Command(
        name = "job",
        description = {
            "A job that reads files like a sample, and counts their records by one column.",
            "It takes the options of infer too, such as --name and --charset. The sample, or the start of a large one, is copied into the project for its test."
        })
final class NewJob implements Subcommand {
    private static final Set<String> NOT_FOR_INFER = Set.of("--from", "--record");

    @Mixin
    Project project = new Project();

    @Option(
            names = "--from",
            paramLabel = "SAMPLE",
            description = "Delimited files, or a copybook and perhaps its data. Repeat it for each.")
    List<String> samples = new ArrayList<>();

    @Option(names = "--record", paramLabel = "FILE", description = "A .java file to take in place of inferring one.")
    String recordFile = "";

    @Mixin
    StorageOptions storage = new StorageOptions();

    private @Nullable CommandSpec spec;

    /** Takes the options of infer, whichever it has, to hand them on as they were typed. */
    @Spec
    void extend(CommandSpec own) {
        spec = own;
        CommandSpec.forAnnotatedObject(new InferCommand()).options().stream()
                .filter(option -> own.findOption(option.longestName()) == null)
                .forEach(option -> own.addOption(OptionSpec.builder(option.names())
                        .arity(option.arity())
                        .type(option.arity().max() == 0 ? boolean.class : String[].class)
                        .hidden(true)
                        .build()));
    }

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        UsageError.require(
                !samples.isEmpty() || !recordFile.isEmpty(), "Give a sample with --from, or a record with --record.");
        project.check();
        String given = recordFile.isEmpty() ? infer(terminal) : RecordOptions.read(recordFile);
        RecordFormat<?> format = RecordCompiler.format(recordFile.isEmpty() ? "the record" : recordFile, given);
        String source = inPackage(given);
        Class<?> type = format.schema().type();
        String top = type.getNestHost().getSimpleName();
        String taken = Project.template("Totals.java") + Project.template("TotalsTest.java") + " TotalsDriver";
        UsageError.require(
                !Pattern.compile("\\b" + Pattern.quote(top) + "\\b")
                        .matcher(taken.replaceAll("/\\*.*", ""))
                        .find(),
                "The job's own code uses the name " + top + ". Give the record another.");
        project.addSource("main", top, source);
        String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
        project.set("record", name.replace('$', '.')).set("files", name.replace('$', '_') + "Files");
        List<String> data =
                CopybookFiles.among(samples, storage).map(CopybookFiles::data).orElse(samples);
        Optional<TestSample> sample = data.isEmpty() ? Optional.empty() : TestSample.of(format, data, storage);
        addJob(format, sample);
        project.write(libraries(source, sample), terminal);
        return FINE;
    }

    private String infer(Terminal terminal) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>();
        for (OptionSpec option :
                Objects.requireNonNull(spec).commandLine().getParseResult().matchedOptionsSet()) {
            if (option.arity().max() == 0) {
                arguments.add(option.longestName());
            } else if (!NOT_FOR_INFER.contains(option.longestName())) {
                option.originalStringValues().forEach(value -> arguments.addAll(List.of(option.longestName(), value)));
            }
        }
        arguments.add("--");
        arguments.addAll(samples);
        Subcommand infer = new InferCommand();
        new CommandLine(infer)
                .setCommandName("splitwright infer")
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(arguments.toArray(String[]::new));
        ByteArrayOutputStream source = new ByteArrayOutputStream();
        Terminal captured = new Terminal(source, terminal.err(), 0, false);
        UsageError.require(infer.run(captured) == FINE, "No project was made, since no record fits the sample.");
        captured.flush();
        return source.toString(UTF_8);
    }

    /** A source keeps the package that it has, and the project follows. */
    private String inPackage(String source) {
        Matcher declared = RecordOptions.PACKAGE.matcher(source);
        if (declared.find()) {
            project.packageName = declared.group(1);
            return source;
        }
        return "package " + project.packageName + ";\n\n" + source;
    }

    private void addJob(RecordFormat<?> format, Optional<TestSample> sample) throws IOException {
        Grouping grouping =
                Grouping.choose(format.schema(), sample.map(TestSample::records).orElse(List.of()));
        project.set("job", "Totals")
                .set("key", grouping.name())
                .set("keyOfRow", grouping.code())
                .set("count", grouping.name().equals("count") ? "records" : "count")
                .set("groups", grouping.groups())
                .set("records", sample.map(each -> each.records().size()).orElse(0))
                .set(
                        "sample",
                        sample.map(each -> Project.RESOURCES + each.name()).orElse("IN"))
                .set("purpose", "Counts the records of each " + grouping.name() + ", into CSV.");
        project.addSource("main", "Totals", project.filled("Totals.java"));
        project.addSource(
                "test",
                "TotalsTest",
                project.filled(sample.isPresent() ? "TotalsTest.java" : "TotalsTestWithoutSample.java"));
        sample.ifPresent(each -> project.add(Project.RESOURCES + each.name(), each.bytes()));
    }

    private static List<String> libraries(String source, Optional<TestSample> sample) {
        List<String> libraries = new ArrayList<>();
        if (sample.filter(TestSample::isPacked).isPresent()) {
            libraries.add("runtime-archives");
        }
        if (source.contains("io.splitwright.image") || source.contains("BufferedImage")) {
            libraries.add("runtime-image");
        }
        if (source.contains("io.splitwright.formats")) {
            libraries.add("formats");
        }
        if (source.contains("@ParquetOutput")) {
            libraries.add("runtime-parquet");
        }
        return libraries;
    }
}
