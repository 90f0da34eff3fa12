package io.splitwright.benchmarks.harness;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * What our code alone takes for one call in a fresh JVM, after one to warm it.
 *
 * @param heapBytes the most that was left after a full collection, forced again and again during the warming call; 0 for a script
 * @param residentBytes the peak of the whole process, or of the script's; 0 where the system does not tell
 */
record Footprint(double seconds, long heapBytes, long residentBytes) {
    /** The heap starts small, so that the process grows only as the work needs. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:+UseSerialGC", "-Xms48m", "-Xmn32m", "-Xmx1g");

    private static final long SAMPLE_MILLIS = 50;

    static Footprint measure(Address address) throws IOException, InterruptedException {
        Path figures = Files.createTempFile(address.data().dir(), "footprint", ".txt");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(JVM_OPTIONS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Footprint.class.getName()));
        command.addAll(List.of(address.text(), figures.toString()));
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IOException("The child JVM for " + address.workload().name() + " ended with status " + status);
        }
        List<String> lines = Files.readAllLines(figures);
        return new Footprint(
                Double.parseDouble(lines.get(0)), Long.parseLong(lines.get(1)), Long.parseLong(lines.get(2)));
    }

    public static void main(String[] arguments) {
        Main.exitAfter(() -> {
            Address address = Address.parse(arguments[0]);
            Comparison<?> comparison = address.comparison();
            long heap = peakHeap(comparison);
            double seconds = comparison.run(Comparison.OURS).seconds();
            boolean ranScript = Scripts.lastResident() > 0;
            long resident = ranScript
                    ? Scripts.lastResident()
                    : peakResident(ProcessHandle.current().pid());
            Files.writeString(Path.of(arguments[1]), seconds + "\n" + (ranScript ? 0 : heap) + "\n" + resident);
            address.data().closeResources();
            return 0;
        });
    }

    private static long peakHeap(Comparison<?> comparison) throws InterruptedException, ExecutionException {
        FutureTask<?> call = new FutureTask<>(() -> comparison.run(Comparison.OURS));
        Thread worker = new Thread(call);
        worker.start();
        long peak = 0;
        do {
            System.gc();
            peak = Math.max(
                    peak,
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getType() == MemoryType.HEAP)
                            .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                            .sum());
            worker.join(SAMPLE_MILLIS);
        } while (worker.isAlive());
        call.get();
        return peak;
    }

    static long peakResident(long process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
                    .sum();
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}
