package io.splitwright.benchmarks.csv;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Scripts;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Converts 1 GB of {@link Sales} to Parquet with Snappy, on all cores. Our time includes starting the JVM and compiling the record. */
@AutoService(Workload.class)
public final class CsvConvertWorkload implements Workload {
    private static final String RECORD = """
            @io.splitwright.annotations.DelimitedInput
            record Sale(long id, String city, String product, int quantity, double price, boolean paid, long timestamp) {}
            """;

    @Override
    public String name() {
        return "convert";
    }

    @Override
    public void prepare(Data data) throws IOException, InterruptedException {
        Sales.write(Sales.file(data), data.count(14_400_000, 1000), data.random());
        Files.writeString(record(data), RECORD);
        Scripts.run("splitwright", "--help"); // The script builds what is out of date, which is not to be timed.
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        Path file = Sales.file(data);
        DuckDb peer = data.closing(new DuckDb(Runtime.getRuntime().availableProcessors()));
        return List.of(new Comparison<>("CSV to one Parquet file", () -> {
                    Path out = data.freshPath();
                    Scripts.run("splitwright", "convert", "--to", "parquet", record(data), file, out);
                    return out;
                })
                .peer("DuckDB", () -> {
                    Path out = data.freshPath();
                    peer.execute("COPY (FROM " + DuckDb.salesIn(file) + ") TO " + DuckDb.literal(out)
                            + " (FORMAT parquet, COMPRESSION snappy)");
                    return out;
                })
                .digestedBy(out -> peer.numbers("SELECT count(*), bit_xor(hash(file_row_number, " + Sale.HEADER
                        + ")) FROM read_parquet(" + DuckDb.literal(out) + ", file_row_number = true)"))
                .bytes(Files.size(file))
                .rounds(1, 5));
    }

    private static Path record(Data data) {
        return data.dir().resolve("Sale.java");
    }
}
