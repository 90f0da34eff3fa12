package io.splitwright.benchmarks.image;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The peer, through its own command for thumbnails. */
final class Libvips {
    private static final String PROGRAM = "vipsthumbnail";

    private Libvips() {}

    static boolean isInstalled() {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(dir -> Files.isExecutable(Path.of(dir, PROGRAM)));
    }

    static void sayIfMissing() {
        if (!isInstalled()) {
            System.out.println("\nlibvips is NOT measured: there is no " + PROGRAM + " on the path. On Debian, install"
                    + " libvips-tools.");
        }
    }

    /**
     * Shares the files among processes of one thread each. That is faster than one process with as many threads, since
     * only one of those can decode. It writes at our quality, and no metadata, as we do.
     */
    static Path thumbnails(List<Path> files, int processes, Path out) throws IOException, InterruptedException {
        Files.createDirectory(out);
        List<Process> started = new ArrayList<>();
        for (int first = 0; first < Math.min(processes, files.size()); first++) {
            List<String> command = new ArrayList<>(List.of(
                    PROGRAM, "--vips-concurrency=1", "--size=" + Likeness.BOX, "-o", out + "/%s.jpg[Q=90,strip]"));
            for (int i = first; i < files.size(); i += processes) {
                command.add(files.get(i).toString());
            }
            started.add(new ProcessBuilder(command).inheritIO().start());
        }
        boolean failed = false;
        for (Process process : started) {
            failed |= process.waitFor() != 0;
        }
        if (failed) {
            throw new IOException(PROGRAM + " failed");
        }
        return out;
    }
}
