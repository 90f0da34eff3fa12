package io.splitwright.cli.infer;

import static io.splitwright.cli.shell.Terminal.counted;

import io.splitwright.annotations.Partition;
import io.splitwright.cli.check.Findings;
import io.splitwright.cli.columns.ColumnEvidence;
import io.splitwright.cli.columns.Habits;
import io.splitwright.cli.columns.Reading;
import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.RecordCompiler;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.JavaNames;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceComponent;
import io.splitwright.cli.source.SourceType;
import io.splitwright.runtime.format.Sizes;
import io.splitwright.runtime.format.text.ColumnNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Drafts a record for delimited files, and then reads them with it, so that what it prints is known to work. */
final class TableInference {
    private static final int MOST_FAULTS = 3;
    private static final Pattern PARTITION = Pattern.compile("(?<![^/])([^/=]+)=[^/]*(?=/)");

    private final List<String> paths;
    private final StorageOptions storage;
    private final TableOptions options;
    private final Samples samples;
    private final SampleTable table;
    private final List<SampleColumn> columns;
    private final List<String> partitions;
    private final Habits habits;
    private boolean countsTitles;
    private Map<String, SampleColumn> byLabel = Map.of();

    TableInference(List<String> paths, StorageOptions storage, Optional<Charset> charset, TableOptions options)
            throws IOException {
        this.paths = paths;
        this.storage = storage;
        this.options = options;
        this.samples = Samples.read(paths, storage, charset, options.maxSize());
        this.table = new SampleTable(samples, options);
        this.columns = options.choose(table.columns);
        this.partitions = partitions();
        UsageError.require(
                columns.size() + partitions.size() <= SourceType.MAX_SLOTS,
                "The table has " + columns.size() + " columns, and a Java record holds " + SourceType.MAX_SLOTS
                        + ". Choose those that you need, as with --columns 1-200.");
        List<ColumnEvidence> evidence = columns.stream()
                .map(column -> new ColumnEvidence(column.title(), column.texts))
                .toList();
        this.habits = Habits.of(evidence, table.first().style.delimiter().equals(";"), options.mark(), options.order());
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).reading = evidence.get(i).reading(habits);
        }
    }

    /** The names of the {@code name=value} folders that all files lie in, below the given ones. */
    private List<String> partitions() {
        List<List<String>> all = table.sheets.stream()
                .map(sheet -> PARTITION
                        .matcher(sheet.sample.piece.relativePath())
                        .results()
                        .map(found -> found.group(1))
                        .toList())
                .toList();
        return all.get(0).stream()
                .distinct()
                .filter(name -> all.stream().allMatch(names -> names.contains(name)))
                .filter(name -> columns.stream()
                        .noneMatch(column -> ColumnNames.key(column.title()).equals(ColumnNames.key(name))))
                .toList();
    }

    /** Gives the exit code. What the record cannot read is said in its source too. */
    int print(String packageName, String name, Terminal terminal) throws IOException {
        SourceType record;
        Findings findings;
        do {
            record = draft(name);
            findings = Findings.of(
                    new Input<>(RecordCompiler.format(name + ".java", record.print(packageName)), paths, storage),
                    file -> samples.isWhole() ? Long.MAX_VALUE : table.rowsSeen.getOrDefault(file, 0L));
        } while (!findings.isClean() && retreat(findings));
        List<String> remarks = new ArrayList<>();
        findings.summary().stream()
                .limit(MOST_FAULTS)
                .forEach(fault -> remarks.add("This record cannot read it all. " + fault));
        if (findings.isClean() && samples.isWhole() && findings.records() < table.rows) {
            remarks.add("This record reads " + findings.records() + " of " + counted(table.rows, "row")
                    + ". Check what it passes over.");
        }
        int exit = remarks.isEmpty() ? Subcommand.FINE : Subcommand.FAULTY;
        if (!samples.isWhole()) {
            remarks.add("Only " + Sizes.format(options.maxSize())
                    + " of the sample were read. For the rest, run splitwright check.");
        }
        remarks.forEach(record::comment);
        terminal.out().print(record.print(packageName));
        remarks.forEach(terminal::note);
        return exit;
    }

    /** Gives up a choice that the reader does not bear out, if one is left. */
    private boolean retreat(Findings findings) {
        if (findings.hasStopped()
                && !countsTitles
                && table.namesRow.isPresent()
                && !table.first().heading.titles.isEmpty()) {
            countsTitles = true;
            return true;
        }
        boolean changed = false;
        for (String label : findings.badColumns()) {
            SampleColumn column = byLabel.get(label);
            if (column != null && !column.reading.isText()) {
                column.reading = Reading.text("These look like values of "
                        + column.reading.type().getSimpleName() + ", but no one spelling reads them all.");
                changed = true;
            }
        }
        return changed;
    }

    private SourceType draft(String name) {
        int others = table.sheets.size() - 1;
        SourceType record = SourceType.record(name)
                .javadoc("A row of " + table.first().sample.name()
                        + (others == 0 ? "" : " and " + counted(others, "more file")) + ".");
        Absences absences = new Absences(columns, options.nullTexts());
        LayoutDraft layout = new LayoutDraft(table, record);
        layout.files(samples.include());
        layout.marks();
        layout.heading(countsTitles);
        layout.rows(columns.get(columns.size() - 1).index);
        layout.spellings(habits, absences);
        JavaNames names = new JavaNames();
        ComponentDrafts components = new ComponentDrafts(table, absences, record, names);
        components.addAll(columns, SourceType.MAX_SLOTS - partitions.size());
        byLabel = components.byLabel;
        for (String folder : partitions) {
            boolean absent = table.sheets.stream()
                    .anyMatch(sheet -> sheet.sample.location.contains(folder + "=__HIVE_DEFAULT_PARTITION__"));
            String component = names.component(folder, "partition");
            record.add(new SourceComponent(absent ? Code.optional(String.class) : Code.type(String.class), component)
                    .annotate(
                            component.equals(folder)
                                    ? SourceAnnotation.of(Partition.class)
                                    : SourceAnnotation.of(Partition.class, folder)));
        }
        return record;
    }
}
