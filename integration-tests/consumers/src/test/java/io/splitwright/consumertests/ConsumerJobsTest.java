package io.splitwright.consumertests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs a job from each project of {@code src/it}, which Maven has built by now. A project's {@code check} is a Bash
 * script that runs the job and fails unless its output is right. It starts in an empty directory, with the built
 * project in {@code $project}, and that project's dependencies listed in {@code $project/target/classpath}. The
 * command line's jar is {@code $cli}, and the local Maven repository of these builds is {@code $repository}.
 */
class ConsumerJobsTest {
    @TempDir
    Path scratch;

    static List<String> projects() throws IOException {
        try (Stream<Path> entries = Files.list(Path.of("src/it"))) {
            return entries.filter(Files::isDirectory)
                    .map(project -> project.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("projects")
    void eachProjectRunsItsJob(String name) throws Exception {
        check(Path.of("target/it", name, "check"), Path.of(System.getProperty("java.home")));
    }

    /** The tutorial's own check does the same for {@code new job}. */
    @Test
    void aNewImageJobBuildsAndRunsOutsideTheCheckout() throws Exception {
        check(Path.of("target/it/tutorial/check-image-job"), Path.of(System.getProperty("java.home")));
    }

    @Test
    void theReadmeProjectBuildsAndRunsOnJdk25() throws Exception {
        Path project = Path.of("target/it-25/readme");
        try (JarFile jar = new JarFile(project.resolve("target/readme-1.jar").toFile())) {
            // Which of the two is there depends on the jar plugin that this Maven defaults to.
            assertThat(Stream.of("Build-Jdk", "Build-Jdk-Spec")
                            .map(jar.getManifest().getMainAttributes()::getValue))
                    .anySatisfy(version -> assertThat(version).startsWith("25"));
        }
        check(project.resolve("check"), Path.of(System.getProperty("jdk25.home")));
    }

    private void check(Path check, Path jdk) throws IOException, InterruptedException {
        Path log = scratch.resolve("log");
        String script = check.toAbsolutePath().toString();
        ProcessBuilder bash = new ProcessBuilder("bash", "-euxo", "pipefail", script)
                .directory(Files.createDirectory(scratch.resolve("work")).toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        bash.environment().put("project", check.toAbsolutePath().getParent().toString());
        bash.environment()
                .put(
                        "cli",
                        Path.of("../../cli/target/splitwright.jar")
                                .toAbsolutePath()
                                .toString());
        bash.environment().put("repository", System.getProperty("consumers.repository"));
        bash.environment().put("JAVA_HOME", jdk.toString());
        bash.environment().put("LC_ALL", "C.UTF-8");
        bash.environment().put("PATH", jdk.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        Process process = bash.start();
        try {
            boolean succeeded = process.waitFor(5, TimeUnit.MINUTES) && process.exitValue() == 0;
            assertThat(succeeded)
                    .withFailMessage("%s failed:%n%s", script, Files.readString(log))
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
