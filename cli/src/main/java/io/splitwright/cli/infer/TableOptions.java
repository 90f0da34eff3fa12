package io.splitwright.cli.infer;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.format.Sizes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for what a user knows of delimited files, where their data leave it open. */
final class TableOptions {
    private static final long LARGEST_SAMPLE = 512 << 20;

    enum Mark {
        POINT,
        COMMA
    }

    enum Order {
        DMY,
        MDY,
        YMD
    }

    @Option(names = "--delimiter", paramLabel = "TEXT", description = "What separates cells; also tab, or blanks.")
    @Nullable
    String delimiter;

    @Option(names = "--header", negatable = true, description = "Whether the first row names the columns.")
    @Nullable
    Boolean header;

    @Option(names = "--null", paramLabel = "TEXT", description = "A text that means no value, besides the usual ones.")
    Set<String> nullTexts = new LinkedHashSet<>();

    @Option(names = "--decimal-mark", paramLabel = "point|comma", description = "What starts a fraction.")
    @Nullable
    Mark mark;

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "For dates that do not show their order.")
    @Nullable
    Order order;

    @Option(
            names = "--columns",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            description = "Only these columns, by name or by place from 1: id,5-9.")
    List<String> columns = new ArrayList<>();

    @Option(
            names = "--max-size",
            paramLabel = "SIZE",
            description = "How much of the samples is read; 64MiB by default.")
    String maxSize = "64MiB";

    boolean describesTable() {
        return Stream.of(delimiter, header, mark, order).anyMatch(Objects::nonNull)
                || !nullTexts.isEmpty()
                || !columns.isEmpty();
    }

    Optional<String> delimiter() {
        Optional<String> given = Optional.ofNullable(delimiter).map(text -> switch (text) {
            case "tab", "\\t" -> "\t";
            case "blanks" -> Style.BLANKS;
            default -> text;
        });
        UsageError.require(
                given.orElse(",").matches("[^\"\r\n\\p{Alnum}]{1,4}"),
                "--delimiter takes up to four characters that are no letters, digits or quotes; or tab, or blanks.");
        return given;
    }

    Optional<Boolean> header() {
        return Optional.ofNullable(header);
    }

    Set<String> nullTexts() {
        return nullTexts;
    }

    Optional<Character> mark() {
        return Optional.ofNullable(mark).map(given -> given == Mark.COMMA ? ',' : '.');
    }

    String order() {
        return order == null ? "" : order.name();
    }

    long maxSize() {
        try {
            long size = Sizes.parse(maxSize);
            if (size >= 1 && size <= LARGEST_SAMPLE) {
                return size;
            }
        } catch (IllegalArgumentException e) {
            // The message below says what a size is.
        }
        throw new UsageError("--max-size takes a size such as 8MiB, of at most 512MiB, and not " + maxSize + ".");
    }

    /** The columns that were asked for, in the table's order. */
    List<SampleColumn> choose(List<SampleColumn> all) {
        Set<SampleColumn> chosen = new LinkedHashSet<>(columns.isEmpty() ? all : List.of());
        for (String wanted : columns) {
            List<SampleColumn> found = all.stream()
                    .filter(column -> column.headings.stream()
                            .anyMatch(name -> name.strip().equalsIgnoreCase(wanted)))
                    .toList();
            if (found.isEmpty() && wanted.matches("\\d{1,6}(-\\d{1,6})?")) {
                int from = Integer.parseInt(wanted.replaceAll("-.*", ""));
                int to = Integer.parseInt(wanted.replaceAll(".*-", ""));
                found = all.stream()
                        .filter(column -> column.index + 1 >= from && column.index < to)
                        .toList();
            }
            UsageError.require(
                    !found.isEmpty(), "--columns has " + wanted + ", which is none of the " + all.size() + " columns.");
            chosen.addAll(found);
        }
        return all.stream().filter(chosen::contains).toList();
    }
}
