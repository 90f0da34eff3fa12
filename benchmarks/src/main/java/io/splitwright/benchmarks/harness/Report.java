package io.splitwright.benchmarks.harness;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Prints the figures. */
final class Report {
    private Report() {}

    static void machine() {
        print(
                "%d cores, %s %s, %s %s",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.vendor"),
                Runtime.version());
    }

    static void heading(Workload workload, Comparison<?> comparison) {
        print("%n%s: %s", workload.name(), comparison.title);
    }

    static void times(Comparison<?> comparison, Map<String, List<Double>> times) {
        double ours = median(Objects.requireNonNull(times.get(Comparison.OURS)));
        print("  %-44s %11s %23s %11s %8s", comparison.usesJmh ? "(JMH)" : "", "median", "least to most", "", "ratio");
        times.forEach((contender, seconds) -> {
            double median = median(seconds);
            print(
                    "  %-44s %8.1f ms %23s %11s %7.2fx",
                    contender,
                    median * 1e3,
                    format("%.1f to %.1f", Collections.min(seconds) * 1e3, Collections.max(seconds) * 1e3),
                    comparison.bytes == 0 ? "" : format("%.0f MB/s", comparison.bytes / median / 1e6),
                    median / ours);
        });
    }

    static void growth(Footprint once, Footprint tenfold) {
        print("  %-12s %12s %14s %14s", "size", "time", "peak live heap", "peak resident");
        footprint("1x", once);
        footprint("10x", tenfold);
        print(
                "  %-12s %11.1fx %14s %14s",
                "growth",
                tenfold.seconds() / once.seconds(),
                growth(once.heapBytes(), tenfold.heapBytes()),
                growth(once.residentBytes(), tenfold.residentBytes()));
    }

    private static String growth(long once, long tenfold) {
        return once == 0 ? "" : format("%.1fx", (double) tenfold / once);
    }

    private static String size(long bytes) {
        return bytes == 0 ? "" : (bytes >> 20) + " MiB";
    }

    private static void footprint(String size, Footprint footprint) {
        print(
                "  %-12s %9.1f ms %14s %14s",
                size, footprint.seconds() * 1e3, size(footprint.heapBytes()), size(footprint.residentBytes()));
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
    private static void print(String pattern, Object... values) {
        System.out.println(format(pattern, values));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
