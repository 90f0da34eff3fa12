package io.splitwright.cli.convert;

import static io.splitwright.cli.shell.Terminal.counted;
import static io.splitwright.cli.shell.Terminal.harmless;

import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.RecordOptions;
import io.splitwright.cli.input.SkipOption;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.BadShare;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.LocalDisk;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Reasons;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Converts files to one file of another format. */
@Command(
        name = "convert",
        customSynopsis = "splitwright convert [OPTIONS] RECORD IN... OUT",
        description = {
            "Convert to one file of Parquet, CSV or JSON Lines, on all cores.",
            "The records keep their order, and OUT appears whole or not at all. Text is compressed if OUT ends in .gz,"
                    + " .zst, .bz2, .xz or .lz4."
        })
public final class ConvertCommand implements Subcommand {
    private static final double USUAL_BAD_SHARE = 0.05;
    private static final int MOST_THREADS = 1024;
    private static final int BAR = 24;

    @Mixin
    RecordOptions record = new RecordOptions();

    @Parameters(
            index = "1..*",
            paramLabel = "IN... OUT",
            hideParamSyntax = true,
            description = "Files, folders or globs, or - for standard input; then the file to write.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--to", paramLabel = "parquet|csv|jsonl", description = "By default, what the name of OUT says.")
    @Nullable
    OutputKind kind;

    @Option(
            names = "--compression",
            paramLabel = "CODEC",
            description = "For Parquet: snappy (the default), zstd, gzip or none.")
    @Nullable
    String compression;

    @Option(names = "--overwrite", description = "Replace OUT if it exists.")
    boolean overwrites;

    @Option(names = "--threads", paramLabel = "N", description = "One for each core by default.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    SkipOption bad = new SkipOption();

    @Mixin
    StorageOptions storage = new StorageOptions();

    private String output = "";
    private long written;

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        UsageError.require(paths.size() >= 2, "Give both IN and OUT after the record. See splitwright convert --help.");
        UsageError.require(threads >= 1 && threads <= MOST_THREADS, "--threads needs a number from 1 to 1024.");
        output = paths.get(paths.size() - 1);
        OutputKind settled = OutputKind.of(kind, output);
        return convert(new Input<>(record.format(), paths.subList(0, paths.size() - 1), storage), settled, terminal);
    }

    private <T> int convert(Input<T> input, OutputKind kind, Terminal terminal)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        // The underscore keeps it from being read with the folder.
        String rejectedPath = output.replaceFirst("[^/]+$", "_$0.rejected.jsonl");
        try (Draft draft = Draft.of(output, false, storage);
                Draft rejected = Draft.of(rejectedPath, true, storage)) {
            Conversion<T> conversion;
            BadShare share;
            OutputStream file;
            try {
                // Each thread holds a row group.
                Map<String, String> settings = new HashMap<>(input.settings().asMap());
                settings.putIfAbsent("splitwright.parquet.row.group.size", "" + Conversion.memoryOfEach(threads));
                Target<T> target = kind.target(input.format().schema(), Settings.of(settings), output, compression);
                // A record that has no columns, or a setting that is wrong, shows at once.
                target.newPiece(true, OutputStream.nullOutputStream()).finish();
                BadRecordPolicy policy = input.format().badRecordPolicy();
                share = new BadShare(BadRecords.MAX_SHARE.get(
                        input.settings(), policy.skips() ? policy.maxShare() : USUAL_BAD_SHARE));
                conversion = new Conversion<>(input, target, bad, threads);
                requireFree(draft, input);
                file = counting(draft.stream());
            } catch (IOException | IllegalArgumentException e) {
                throw new UsageError(String.valueOf(cannotWrite(e).getMessage()));
            }
            try {
                conversion.run(file, draft.scratch(), rejected, () -> show(progress(input, conversion), terminal));
            } finally {
                show("", terminal);
            }
            long seen = conversion.records() + conversion.skipped();
            if (share.isExceededBy(conversion.skipped(), seen)) {
                throw new IOException(BadRecords.tooMany(
                        conversion.skipped() + " of " + seen,
                        share,
                        conversion.named().get(0)));
            }
            publish(draft, rejected, conversion.skipped() > 0);
            terminal.out()
                    .printf(
                            Locale.ROOT,
                            "Converted %s from %s (%s) to %s (%s) in %.1f s: %s%n",
                            counted(conversion.records(), "record"),
                            counted(input.files().size(), "file"),
                            size(input.size() < 0 ? input.bytesRead() : input.size()),
                            kind,
                            size(written),
                            (System.nanoTime() - start) / 1e9,
                            harmless(output));
            if (!input.passedOver().isEmpty()) {
                terminal.out().println("Passed over: " + PassedOver.describe(input.passedOver()) + ".");
            }
            if (conversion.skipped() > 0) {
                terminal.out()
                        .println("Skipped " + counted(conversion.skipped(), "bad record") + ", kept in "
                                + harmless(rejectedPath) + ":");
                conversion.named().forEach(line -> terminal.out().println("  " + harmless(line)));
            }
            return conversion.skipped() == 0 ? FINE : FAULTY;
        }
    }

    private void requireFree(Draft draft, Input<?> input) throws IOException {
        Directory.Kind present = draft.present();
        UsageError.require(present != Directory.Kind.DIRECTORY, output + " is a folder or a device. Name a file.");
        if (present == Directory.Kind.FILE) {
            for (Piece file : input.files()) {
                UsageError.require(
                        !isSame(file.location(), draft.location()), output + " is among the inputs. Name a new file.");
            }
            UsageError.require(
                    overwrites, "The output " + output + " already exists. Name a new file, or add --overwrite.");
        }
    }

    private static boolean isSame(String one, String other) throws IOException {
        return (one.startsWith("file:") && other.startsWith("file:"))
                ? Files.isSameFile(LocalDisk.DEFAULT.path(one), LocalDisk.DEFAULT.path(other))
                : one.equals(other);
    }

    /** The output is never there without the records that it lacks, nor with those of an earlier run. */
    private void publish(Draft draft, Draft rejected, boolean anySkipped) throws IOException {
        try {
            if (anySkipped) {
                rejected.publish(true);
            }
            draft.publish(overwrites);
            if (!anySkipped) {
                rejected.deletePublished();
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private IOException cannotWrite(Exception cause) {
        return new IOException("Cannot write " + BadRecords.describe(output, Reasons.of(cause)), cause);
    }

    private OutputStream counting(OutputStream file) {
        return new FilterOutputStream(file) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                try {
                    out.write(bytes, from, length);
                } catch (IOException e) {
                    throw cannotWrite(e);
                }
                written += length;
            }
        };
    }

    private static String progress(Input<?> input, Conversion<?> conversion) {
        String records = counted(conversion.records(), "record");
        long size = input.size();
        if (size <= 0) {
            return "Converting  " + records;
        }
        int percent = (int) Math.min(99, 100.0 * input.bytesRead() / size);
        String done = "#".repeat(BAR * percent / 100);
        return String.format(
                Locale.ROOT, "Converting [%s%s] %2d%%  %s", done, ".".repeat(BAR - done.length()), percent, records);
    }

    private static void show(String line, Terminal terminal) {
        if (terminal.showsProgress()) {
            terminal.err().print("\033[K" + line + "\r");
            terminal.err().flush();
        }
    }

    private static String size(long bytes) {
        int power = bytes < 1000 ? 0 : Math.min(4, (int) Math.log10((double) bytes) / 3);
        return power == 0
                ? counted(bytes, "byte")
                : String.format(Locale.ROOT, "%.1f %cB", bytes / Math.pow(1000, power), "kMGT".charAt(power - 1));
    }
}
