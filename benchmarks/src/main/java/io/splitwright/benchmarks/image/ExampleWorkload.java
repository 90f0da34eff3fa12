package io.splitwright.benchmarks.image;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs {@code example-image/run} as a user does, from the start of its JVM to the end, on all cores. */
@AutoService(Workload.class)
public final class ExampleWorkload implements Workload {
    private static final long SAMPLE_MILLIS = 100;

    @Override
    public String name() {
        return "example-image";
    }

    @Override
    public void prepare(Data data) throws IOException, InterruptedException, URISyntaxException {
        Libvips.sayIfMissing();
        Photographs.write(data, count(data));
        run("--help"); // The script builds what is out of date, which is not to be timed.
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) {
        return List.of(comparison(Photographs.BASELINE, data), comparison(Photographs.PROGRESSIVE, data));
    }

    private static int count(Data data) {
        return data.count(500, 1);
    }

    private static Comparison<Path> comparison(Photographs kind, Data data) {
        List<Path> files = kind.files(data, count(data));
        int cores = Runtime.getRuntime().availableProcessors();
        Comparison<Path> comparison = new Comparison<>(
                        "256-pixel thumbnails of " + files.size() + " " + kind + ", start-up included",
                        () -> ours(kind.folder(data), data.freshPath()))
                .goal("1x libvips")
                .rounds(0, 2)
                .agreeing((ours, other) -> Likeness.holds(files, ours, other));
        return Libvips.isInstalled()
                ? comparison.peer(
                        "libvips (a process for each core)", () -> Libvips.thumbnails(files, cores, data.freshPath()))
                : comparison;
    }

    /** The memory that {@code --scale} reports is this JVM's, which only waits. So the example's is printed here. */
    private static Path ours(Path in, Path out) throws IOException, InterruptedException, URISyntaxException {
        long kibibytes = run(in.toString(), out.toString(), "--fit", "" + Likeness.BOX, "--format", "jpg");
        if (kibibytes > 0) {
            System.out.println("  (the example's own process: " + (kibibytes >> 10) + " MiB resident at its peak)");
        }
        return out;
    }

    /** Gives the peak of its resident memory in KiB, or 0 where the system does not tell. */
    private static long run(String... arguments) throws IOException, InterruptedException, URISyntaxException {
        Path classes = Path.of(ExampleWorkload.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> command = new ArrayList<>();
        command.add(classes.resolve("../../../example-image/run").normalize().toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long peak = 0;
        while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakResident(process));
        }
        if (process.exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " ended with status " + process.exitValue());
        }
        return peak;
    }

    private static long peakResident(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}
