package io.splitwright.benchmarks.csv;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Sums each column of a file of {@link Sales}. We build every record to do so, and DuckDB builds none. */
@AutoService(Workload.class)
public final class CsvSumWorkload implements Workload {
    @Override
    public String name() {
        return "csv-sum";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Sales.write(data);
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        return List.of(
                compare("Typed CSV into sums, one thread", false, data),
                compare("Typed CSV into sums, in parallel", true, data));
    }

    private static Comparison<List<Long>> compare(String title, boolean isParallel, Data data) throws IOException {
        Path file = Sales.file(data);
        DuckDb peer = data.closing(new DuckDb(isParallel ? Runtime.getRuntime().availableProcessors() : 1));
        return new Comparison<>(title, () -> ours(file, isParallel))
                .peer("DuckDB", () -> peer.numbers("SELECT " + Totals.SQL + " FROM " + DuckDb.salesIn(file)))
                .bytes(Files.size(file))
                .withJmh();
    }

    private static List<Long> ours(Path file, boolean isParallel) throws IOException {
        try (Stream<Sale> sales = SaleFiles.read(file)) {
            return (isParallel ? sales.parallel() : sales)
                    .collect(Totals::new, Totals::add, Totals::addAll)
                    .result();
        }
    }
}
