package io.splitwright.benchmarks.harness;

import java.util.List;

/** What a child JVM needs to find one comparison, over data that is already prepared. */
record Address(Workload workload, int index, Data data) {
    static Address parse(String text) {
        List<String> parts = text.lines().toList();
        return new Address(
                Workload.named(parts.get(0)), Integer.parseInt(parts.get(1)), new Data(parts.subList(2, parts.size())));
    }

    String text() {
        return workload.name() + "\n" + index + "\n" + String.join("\n", data.arguments());
    }

    Comparison<?> comparison() throws Exception {
        return workload.comparisons(data).get(index);
    }
}
