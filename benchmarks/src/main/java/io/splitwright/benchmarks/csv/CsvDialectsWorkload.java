package io.splitwright.benchmarks.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import com.univocity.parsers.common.AbstractParser;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads {@link Sales} in dialects other than plain CSV, on one thread. Of the peers, only univocity knows them all. */
@AutoService(Workload.class)
public final class CsvDialectsWorkload implements Workload {
    private static final Charset EBCDIC = Charset.forName("IBM037");

    @DelimitedInput(charset = "IBM037")
    record Ebcdic(long id, String city, String product, int quantity, double price, boolean paid, long timestamp)
            implements Sold {}

    @DelimitedInput(trim = true)
    record Padded(long id, String city, String product, int quantity, double price, boolean paid, long timestamp)
            implements Sold {}

    @DelimitedInput(dialect = DelimitedInput.Dialect.POSTGRES_TEXT, header = true)
    record Dumped(long id, String city, String product, int quantity, double price, boolean paid, long timestamp)
            implements Sold {}

    /** {@code line} turns a line of plain CSV into this dialect. */
    private record Dialect(
            String name,
            Class<? extends Sold> record,
            Charset charset,
            UnaryOperator<String> line,
            Supplier<AbstractParser<?>> peer) {
        Path file(Data data) {
            return data.dir().resolve(name.replace(' ', '-') + ".txt");
        }
    }

    private static final List<Dialect> DIALECTS = List.of(
            new Dialect("EBCDIC", Ebcdic.class, EBCDIC, line -> line, () -> Univocity.csv(false)),
            new Dialect("padded cells", Padded.class, UTF_8, CsvDialectsWorkload::padded, () -> Univocity.csv(true)),
            new Dialect("Postgres text", Dumped.class, UTF_8, CsvDialectsWorkload::escaped, Univocity::tsv));

    @Override
    public String name() {
        return "csv-dialects";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Sales.write(data);
        for (Dialect dialect : DIALECTS) {
            Sales.respell(data, dialect.file(data), dialect.charset, dialect.line);
        }
    }

    /** A space after each delimiter, and the first cells filled up to a width. */
    private static String padded(String line) {
        String[] cells = line.split(",", 3);
        return "%7s, %-13s, %s".formatted(cells[0], cells[1], cells[2].replaceAll(",(?! )", ", "));
    }

    /** The products that needed quotes get a tab or a backslash, and so need an escape. */
    private static String escaped(String line) {
        return String.join("\t", HandWritten.split(line)).replace("\"", "\\\\").replace(",", "\\t");
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        List<Comparison<?>> all = new ArrayList<>();
        for (Dialect dialect : DIALECTS) {
            Path file = dialect.file(data);
            all.add(new Comparison<>(dialect.name + " into records, one thread", () -> ours(dialect.record, file))
                    .peer("univocity", () -> Univocity.read(dialect.peer.get(), file, dialect.charset))
                    .bytes(Files.size(file))
                    .withJmh());
        }
        return all;
    }

    private static String ours(Class<? extends Sold> record, Path file) throws IOException {
        Tally tally = new Tally();
        try (Stream<? extends Sold> sales =
                RecordFormat.of(record).orElseThrow().read(file)) {
            sales.forEach(tally::add);
        }
        return tally.result();
    }
}
