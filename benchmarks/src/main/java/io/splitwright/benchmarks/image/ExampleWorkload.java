package io.splitwright.benchmarks.image;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Scripts;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs {@code example-image/run} as a user does, from the start of its JVM to the end, on all cores. */
@AutoService(Workload.class)
public final class ExampleWorkload implements Workload {
    private static final String SCRIPT = "example-image/run";

    @Override
    public String name() {
        return "example-image";
    }

    @Override
    public void prepare(Data data) throws IOException, InterruptedException {
        Libvips.sayIfMissing();
        Photographs.write(data, count(data));
        Scripts.run(SCRIPT, "--help"); // The script builds what is out of date, which is not to be timed.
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
                .rounds(0, 2)
                .agreeing((ours, other) -> Likeness.holds(files, ours, other));
        return Libvips.isInstalled()
                ? comparison.peer(
                        "libvips (a process for each core)", () -> Libvips.thumbnails(files, cores, data.freshPath()))
                : comparison;
    }

    private static Path ours(Path in, Path out) throws IOException, InterruptedException {
        Scripts.run(SCRIPT, in, out, "--fit", Likeness.BOX, "--format", "jpg");
        return out;
    }
}
