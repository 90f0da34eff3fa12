package io.splitwright.cli.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Folder;
import io.splitwright.cli.Run;
import io.splitwright.processor.SplitwrightProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** The consumer tests build and run both kinds with Maven. */
class NewTest extends Folder {
    @Test
    void aJobDoesNotCountByAUniqueColumn() throws IOException {
        Path sample = Files.writeString(folder.resolve("a.csv"), "id,name\n1,Ann\n2,Bob\n");

        assertThat(Run.of("new", "job", folder.resolve("all"), "--from", sample).exit())
                .isZero();
        assertThat(folder.resolve("all/src/main/java/com/example/Totals.java"))
                .content()
                .contains("Total(String type,");
    }

    @Test
    void aJobTakesTheOptionsOfInferAndCountsByAColumnThatRepeats() throws IOException {
        Path sample = Files.writeString(folder.resolve("a b.csv"), "id,count\n1,Köln\n2,Köln\n3,Bonn\n", ISO_8859_1);
        Path project = folder.resolve("My Trips");

        Run run = Run.of(
                "new",
                "job",
                "--charset",
                "ISO-8859-1",
                project,
                "--from",
                sample,
                "--name",
                "Trip",
                "--package",
                "a.b");

        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .contains("cd '" + project + "' && mvn package && ./run src/test/resources/sample.csv out");
        assertThat(project.resolve("src/test/resources/sample.csv")).hasSameBinaryContentAs(sample);
        assertThat(project.resolve("pom.xml")).content().contains("<artifactId>my-trips<", "a.b.TotalsDriver");
        assertThat(project.resolve("src/main/java/a/b/Totals.java"))
                .content()
                .contains("Total(String count, long records)");
        assertThat(project.resolve("run")).isExecutable();
        assertCompiles(project);
    }

    @Test
    void ofALargeSampleOnlyTheStartIsKept() throws IOException {
        Path sample = file("a.csv", "n,day\n" + "1,2024-01-01\n2,\n".repeat(30_000));
        Path record = source("@DelimitedInput record Row(int n, Optional<LocalDate> day) {}");

        assertThat(Run.of("new", "job", folder.resolve("p"), "--record", record, "--from", sample)
                        .exit())
                .isZero();

        assertThat(folder.resolve("p/src/test/resources/start.csv")).content().hasLineCount(201);
        assertCompiles(folder.resolve("p"));
    }

    @Test
    void aJobStartsFromACopybookAndItsData() throws IOException {
        Path copybook = file("a.cpy", """
                       01 STAY.
                          05 GARAGE PIC X(3).
                          05 MINUTES PIC 9(2).
                """);
        Path data = file("a.dat", "abc12abc34def56");

        Run run = Run.of(
                "new",
                "job",
                folder.resolve("p"),
                "--from",
                copybook,
                "--from",
                data,
                "--charset",
                "US-ASCII",
                "--record-length",
                5,
                "--padded");

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(folder.resolve("p/src/test/resources/sample.dat")).hasSameBinaryContentAs(data);
        assertCompiles(folder.resolve("p"));
    }

    @Test
    void aRecordNeedsNoSample() throws IOException {
        Path record = file("Outer.java", """
                package x;
                import io.splitwright.annotations.*;
                class Outer { @BinaryInput record Inner(@Width(2) byte[] data) {} }
                """);

        assertThat(Run.of("new", "job", folder.resolve("p"), "--record", record).err())
                .isEmpty();

        assertCompiles(folder.resolve("p"));
    }

    @Test
    void anImageJobGoesInAnEmptyFolder() throws IOException {
        assertThat(Run.of("new", "image-job", folder).exit()).isZero();

        assertCompiles(folder);
    }

    @Test
    void aMistakeLeavesNothing() throws IOException {
        Path sample = file("a.csv", "a,b\n1,2\n");
        Path project = folder.resolve("p");

        assertThat(Run.of("new", "image-job", folder).err()).contains("is not empty");
        assertThat(Run.of("new", "job", project).err()).contains("--from");
        assertThat(Run.of("new", "job", project, "--from", folder.resolve("absent.csv"))
                        .exit())
                .isEqualTo(2);
        assertThat(Run.of("new", "job", project, "--from", sample, "--name", "Total")
                        .err())
                .contains("uses the name Total");
        assertThat(Run.of("new", "image-job", project, "--package", "a.class").err())
                .contains("cannot name a package");
        assertThat(Run.of("new", "spark-job", project).err()).contains("job, image-job");
        assertThat(names("")).containsExactly("a.csv");
    }

    private static void assertCompiles(Path project) throws IOException {
        String classes = Files.createDirectory(project.resolve("target")).toString();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.walk(project.resolve("src"))) {
            String[] arguments = Stream.concat(
                            Stream.of(
                                    "-encoding",
                                    "UTF-8",
                                    "-d",
                                    classes,
                                    "-processor",
                                    SplitwrightProcessor.class.getName()),
                            files.map(Path::toString).filter(name -> name.endsWith(".java")))
                    .toArray(String[]::new);
            int exit = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments);
            assertThat(exit).as(errors.toString(ISO_8859_1)).isZero();
        }
    }
}
