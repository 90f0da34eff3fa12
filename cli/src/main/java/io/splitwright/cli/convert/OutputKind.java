package io.splitwright.cli.convert;

import io.splitwright.cli.rows.RowText;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.parquet.ParquetFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.plain.PlainCodecs;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code convert} writes. A file's name may leave that open, but must not claim another. */
enum OutputKind {
    PARQUET("parquet|pq"),
    CSV("csv|tsv"),
    JSONL("jsonl|ndjson|json");

    /** The codecs whose streams may follow each other in one file. */
    private static final Set<String> JOINABLE = Set.of(".gz", ".bgz", ".zst", ".bz2", ".xz", ".lz4");

    private final String endings;

    OutputKind(String endings) {
        this.endings = endings;
    }

    static OutputKind of(@Nullable OutputKind asked, String path) {
        Optional<OutputKind> named =
                Stream.of(values()).filter(kind -> endsIn(path, kind.endings)).findFirst();
        OutputKind kind = Optional.ofNullable(asked)
                .or(() -> named)
                .orElseThrow(
                        () -> new UsageError("Say what " + path + " is to hold, with --to parquet, csv or jsonl."));
        UsageError.require(
                named.orElse(kind) == kind,
                "By its name, " + path + " would not be " + kind + ". End it in ." + kind + ", or leave out --to.");
        return kind;
    }

    /** Perhaps before the ending of a codec. */
    private static boolean endsIn(String path, String endings) {
        return path.matches("(?is).*\\.(" + endings + ")")
                || (codecOf(path) != null && path.matches("(?is).*\\.(" + endings + ")\\.\\w+"));
    }

    private static @Nullable Codec codecOf(String path) {
        return new PlainCodecs().forName(path);
    }

    <T> Target<T> target(RecordSchema<T> schema, Settings settings, String path, @Nullable String compression) {
        Codec codec = codecOf(path);
        boolean claimsOther = FileKind.namesTar(path)
                || (codec == null && FileKind.named(path).isPresent() && !endsIn(path, endings));
        UsageError.require(
                !claimsOther, "By its name, " + path + " would not be " + this + ". End it in ." + this + ".");
        if (this == PARQUET) {
            UsageError.require(
                    codec == null, "Parquet is compressed within. End the name in .parquet, and give --compression.");
            ParquetFormat<T> format = ParquetFormat.of(schema);
            return new ParquetTarget<>(compression == null ? format : format.compressed(compression), settings);
        }
        String advice = " To compress text, end its name in .gz, .zst, .bz2, .xz or .lz4.";
        UsageError.require(compression == null, "--compression is for Parquet." + advice);
        UsageError.require(
                codec == null || JOINABLE.contains(codec.extension()), "Cannot write " + path + " in pieces." + advice);
        char delimiter = endsIn(path, "tsv") ? '\t' : ',';
        return new TextTarget<>(
                () -> this == CSV
                        ? RowText.delimited(schema, settings, delimiter)
                        : RowText.jsonLines(schema, settings),
                codec);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
