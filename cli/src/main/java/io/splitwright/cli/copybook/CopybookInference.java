package io.splitwright.cli.copybook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.copybook.declare.FileDeclarer;
import io.splitwright.cli.copybook.layout.Node;
import io.splitwright.cli.copybook.layout.Placer;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.RecordFraming;
import io.splitwright.cli.copybook.layout.Views;
import io.splitwright.cli.copybook.sample.DataFile;
import io.splitwright.cli.copybook.sample.Findings;
import io.splitwright.cli.copybook.sample.Fitting;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.SourceType;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** From copybooks, options and perhaps data to a record's source. */
public final class CopybookInference {
    private static final Charset COMMONEST_EBCDIC = Charset.forName("IBM037");
    private static final String ROOM_IS_ASSUMED =
            "Nothing shows whether a table keeps room for its unused elements, as is assumed. If the next field follows the last used one, as IBM COBOL writes it, give --sliding.";

    private final CopybookOptions options;
    private final Terminal terminal;

    /** What was assumed, for the source to say. */
    private final List<String> comments = new ArrayList<>();

    public CopybookInference(CopybookOptions options, Terminal terminal) {
        this.options = options;
        this.terminal = terminal;
    }

    public SourceType infer(CopybookFiles files, String name, Optional<Charset> declared) throws IOException {
        UsageError.require(
                options.header >= 0 && options.trailer >= 0, "--file-header and --file-trailer cannot be negative.");
        UsageError.require(
                !options.slides || !options.isPadded,
                "--padded keeps unused room in each table, and --sliding at the record's end. Give one of them.");
        Node described = Placer.place(files.records(), options.binarySizes);
        List<DataFile> data = files.sample();
        Plan base = plan(described, declared.orElseGet(() -> charset(data)));
        Findings findings = data.isEmpty() ? assume(base) : fit(base, data);
        FileDeclarer declarer = new FileDeclarer(findings, options.floats, options.byteOrder);
        List<String> sources = files.copybooks().stream()
                .map(path -> path.replaceAll(".*[/\\\\]", ""))
                .toList();
        SourceType type =
                declarer.declare(name, comments).javadoc("The records of " + String.join(" and ", sources) + ".");
        declarer.warnings().forEach(terminal::note);
        return type;
    }

    private Plan plan(Node described, Charset charset) {
        UsageError.require(
                charset.canEncode() && " 0".getBytes(charset).length == 2,
                "A copybook counts bytes, and " + charset
                        + " has no digit in one. Give a --charset such as IBM037 or ISO-8859-1.");
        int spare = options.recordLength == 0 ? 0 : options.recordLength - described.size();
        UsageError.require(
                spare >= 0 && options.recordLength <= 1 << 30,
                "--record-length is " + options.recordLength + ", but it must be from the copybook's "
                        + described.size() + " bytes to 1 GiB.");
        Node root = spare == 0
                ? described
                : new Node.Group(described.item(), List.of(described, new Node.Slack(described.item(), spare)));
        Views views = new Views(root, charset);
        options.views.forEach(views::choose);
        options.tags.forEach(views::tag);
        options.counts.forEach(views::count);
        views.tagAsDeclared();
        Plan plan = new Plan(
                root, charset, views, RecordFraming.FIXED, true, true, false, false, options.header, options.trailer);
        return options.slides ? plan.sliding(RecordFraming.FIXED) : plan;
    }

    /** Digits and blanks show the family. Which of its members it is, no data show. */
    private Charset charset(List<DataFile> data) {
        if (data.isEmpty() && options.framing.equalsIgnoreCase(RecordFraming.LINES.name())) {
            comments.add(
                    "A copybook names no charset, and lines are taken to be ASCII or UTF-8. For another, give --charset.");
            return UTF_8;
        }
        long ebcdic = data.stream()
                .mapToLong(file -> count(file, 0x40, 0xf0) + letters(file, 0xc1, 0xc9))
                .sum();
        long ascii = data.stream()
                .mapToLong(file -> count(file, ' ', '0') + letters(file, 'A', 'I'))
                .sum();
        if (ascii <= ebcdic) {
            comments.add((data.isEmpty()
                            ? "A copybook names no charset, and this is the commonest EBCDIC."
                            : "The data are in EBCDIC, whose code pages differ in signs and accented letters.")
                    + " For another, give --charset.");
            return COMMONEST_EBCDIC;
        }
        for (DataFile file : data) {
            CoderResult result = UTF_8.newDecoder()
                    .decode(
                            file.bytes().duplicate(),
                            CharBuffer.allocate(file.bytes().limit()),
                            file.isWhole());
            UsageError.require(
                    !result.isError(),
                    file.name() + " is neither EBCDIC nor UTF-8. Give the --charset of its text, such as ISO-8859-1.");
        }
        return UTF_8;
    }

    private static long count(DataFile file, int blank, int zero) {
        return letters(file, blank, blank) + letters(file, zero, zero + 9);
    }

    private static long letters(DataFile file, int first, int last) {
        return IntStream.range(0, file.bytes().limit())
                .map(i -> file.bytes().get(i) & 0xff)
                .filter(each -> each >= first && each <= last)
                .count();
    }

    private Findings assume(Plan base) {
        Plan plan = base.framed(
                options.framing.isEmpty() ? RecordFraming.FIXED : RecordFraming.named(options.framing),
                options.isPadded);
        if (options.framing.isEmpty()) {
            comments.add(
                    "Records are taken to be of one length, with nothing between them. If not, give --framing, or a data file.");
        }
        comments.add("A number that could be blank is an Optional. Given data, infer keeps that only where one is.");
        if (!options.slides && !options.isPadded && plan.padsTables() && plan.hasFieldsAfterTable()) {
            comments.add(ROOM_IS_ASSUMED);
        }
        return Findings.none(options.slides ? plan.sliding(plan.framing()) : plan);
    }

    private void describe(Findings findings) {
        Plan plan = findings.plan();
        String read = Terminal.counted(findings.records(), "record") + " of data, as with --framing "
                + plan.framing().name() + (plan.slides() ? " --sliding" : "");
        boolean matters = plan.hasFieldsAfterTable();
        long leaving = matters ? findings.leavingData() : 0;
        if (leaving > 0) {
            String warning =
                    "It reads " + read + ", but in " + leaving + " of them it passes over bytes that are no padding, "
                            + (plan.slides()
                                    ? "after the last field. If tables keep room for every element, give --padded."
                                    : "in a table's unused elements. If fields follow the last used element, give --sliding.")
                            + " Check the fields after each table.";
            comments.add(warning);
            terminal.note(warning);
            return;
        }
        comments.add("It fits " + read + ".");
        if (matters && plan.padsTables() && !options.isPadded && findings.couldSlide()) {
            comments.add(ROOM_IS_ASSUMED);
        }
    }

    private Findings fit(Plan base, List<DataFile> data) {
        List<RecordFraming> framings = !options.framing.isEmpty()
                ? List.of(RecordFraming.named(options.framing))
                : RecordFraming.KNOWN.stream()
                        .filter(each -> !each.equals(RecordFraming.LINES) || base.isAllDisplay())
                        .toList();
        Optional<Findings> findings = Fitting.fit(base, framings, options.isPadded, data);
        if (findings.isPresent()) {
            describe(findings.get());
            return findings.get();
        }
        DataFile first = data.get(0);
        long size = (long) first.bytes().limit() - options.header - options.trailer;
        int record = base.root().size();
        throw new UsageError(
                "The data are no run of the copybook's records, which take up to " + Terminal.counted(record, "byte")
                        + ", in "
                        + (options.framing.isEmpty() ? "any usual framing" : "the framing " + options.framing)
                        + (first.isWhole() && size > 0 && size % record != 0
                                ? "; " + first.name() + " would have " + Terminal.counted(size % record, "byte")
                                        + " left over"
                                : "")
                        + ". Check --framing, --file-header, --file-trailer, --record-length and the values of --tag or --count; or give the copybook alone, and run check with its record.");
    }
}
