package io.splitwright.benchmarks.compile;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs a fresh {@code javac} on annotated records of all five layouts, with the processor and without it. */
@AutoService(Workload.class)
public final class CompileWorkload implements Workload {
    private static final List<String> DECLARATIONS = List.of(
            "@WholeFileInput public record %s(@FilePath String path, @Content byte[] bytes) {}",
            "@DelimitedInput public record %s(long id, String city, java.math.BigDecimal fare,"
                    + " java.util.Optional<java.time.LocalDate> paid) {}",
            "@FixedWidthInput public record %s(@Width(11) String station, @Width(4) int year, @Width(2) int month) {}",
            "@BinaryInput public record %s(long id, int count, double value, @Width(8) String code) {}",
            "@FramedInput public record %s(@Content String text) {}");

    public CompileWorkload() {}

    @Override
    public String name() {
        return "compile";
    }

    @Override
    public void prepare(Data data) throws IOException {
        List<String> files = new ArrayList<>();
        for (int i = 0; i < records(data); i++) {
            String name = "Record" + i;
            Files.writeString(
                    data.dir().resolve(name + ".java"),
                    "import io.splitwright.annotations.*;\n"
                            + DECLARATIONS.get(i % DECLARATIONS.size()).formatted(name));
            files.add(name + ".java");
        }
        Files.write(data.dir().resolve("sources"), files);
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) {
        String processor = "io.splitwright.processor.SplitwrightProcessor";
        return List.of(new Comparison<>(
                        "compiling " + records(data) + " annotated records", () -> javac(data, "-processor", processor))
                .peer("javac with no processor", () -> javac(data, "-proc:none"))
                .rounds(data.isTiny() ? 0 : 1, data.isTiny() ? 1 : 5));
    }

    private static int records(Data data) {
        return data.count(100, DECLARATIONS.size());
    }

    /** Gives how many records were compiled. */
    private static long javac(Data data, String... options) throws IOException, InterruptedException {
        Path classes = data.freshPath();
        List<String> command = new ArrayList<>(List.of(options));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "javac").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "-d", classes.toString(), "@sources"));
        if (new ProcessBuilder(command)
                        .directory(data.dir().toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("javac failed");
        }
        try (Stream<Path> files = Files.list(classes)) {
            return files.filter(file -> file.getFileName().toString().matches("Record\\d+\\.class"))
                    .count();
        }
    }
}
