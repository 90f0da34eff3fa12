package io.splitwright.formattests.containers;

import static io.splitwright.formattests.containers.Packing.all;
import static io.splitwright.formattests.containers.Packing.archive;
import static io.splitwright.formattests.containers.Packing.readCut;
import static io.splitwright.formattests.containers.Packing.tar;
import static io.splitwright.formattests.containers.Packing.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.formattests.support.WithoutArchives;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.SkippedRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The members of zip and tar files, and tar shards. */
class ArchivesTest {
    @DelimitedInput(include = "*.csv")
    record Row(@FilePath String path, int id) {}

    @WholeFileInput(archives = true, maxFileSize = "1MiB")
    record Page(@FilePath String path, @Content String text) {}

    @WholeFileInput(archives = true, include = "*.{png,bin}")
    record Handle(@FilePath String path, @Content FileContent content) {}

    @FormatJob
    static final class Repack {
        @MapStep
        static Handle keep(Handle file) {
            return file;
        }

        @GroupBy
        static String key(Handle file) {
            return file.path();
        }

        @ReduceStep
        static Handle first(String key, Iterable<Handle> files) {
            return files.iterator().next();
        }
    }

    private static final Configuration DEFAULTS = new Configuration();

    private final Configuration conf = new Configuration(DEFAULTS);

    @TempDir
    Path folder;

    private Path file(String name, String... members) throws IOException {
        return Files.write(folder.resolve(name), archive(name, members));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.tar", "a.tgz"})
    void eachMemberIsAFileThatPatternsSee(String name) throws Exception {
        String deep = "ö/".repeat(60) + "y.csv";
        Path file = file(
                name,
                "./x.csv",
                "id\n1\n2\n",
                "d/",
                "",
                "README",
                "no",
                "__MACOSX/x.csv",
                "no",
                "d/._x.csv",
                "no",
                "e.csv",
                "",
                deep,
                "z,id\n0,3");
        List<Row> rows =
                List.of(new Row(name + "/x.csv", 1), new Row(name + "/x.csv", 2), new Row(name + "/" + deep, 3));
        Map<Enum<?>, Long> counts = new HashMap<>();
        assertThat(all(ArchivesTest_RowFiles.read(folder, FileOption.counting(counts))))
                .isEqualTo(rows);
        assertThat(counts).containsEntry(FormatCounter.MEMBERS_PASSED_OVER, 3L);
        assertThat(all(ArchivesTest_RowFiles.read(Files.newInputStream(file))))
                .map(Row::id)
                .containsExactly(1, 2, 3);
        long[] cuts = new Random(1).longs(5, 1, Files.size(file)).sorted().toArray();
        assertThat(readCut(new ArchivesTest_RowInputFormat(), conf, file, cuts)).isEqualTo(rows);
        assertThat(Tasks.read(new ArchivesTest_PageInputFormat(), conf, folder))
                .map(Page::path)
                .containsExactly(name + "/x.csv", name + "/README", name + "/e.csv", name + "/" + deep);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.tar", "a.tgz"})
    void aCutOffArchiveFailsAndDamageNeverLosesAMember(String name) throws Exception {
        byte[] whole = archive(name, "a", "first", "b", "second");
        Path file = folder.resolve(name);
        boolean isTar = name.endsWith(".tar");
        for (int at = 0; at < (isTar ? 2560 : whole.length); at += isTar ? 32 : 1) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThatThrownBy(() -> all(ArchivesTest_PageFiles.read(file)), "cut at %d", at)
                    .hasMessageContaining(name);
            byte[] damaged = whole.clone();
            damaged[at] ^= 4;
            Files.write(file, damaged);
            try {
                List<Page> pages = all(ArchivesTest_PageFiles.read(file));
                // A tar file has no sum of its data.
                assertThat(pages)
                        .as("damage at %d", at)
                        .hasSize(2)
                        .allMatch(page -> isTar || page.text().matches("first|second"));
            } catch (UncheckedIOException e) {
                assertThat(e).hasMessageContaining(name);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.tgz"})
    void aMemberOverTheLimitOrOutsideItsFolderIsBad(String name) throws Exception {
        Path file = file(name, "big", "0".repeat(2 << 20), "d/../../up", "x", "/etc/ok", "fine");
        List<SkippedRecord> bad = new ArrayList<>();
        assertThat(all(ArchivesTest_PageFiles.read(
                        file,
                        FileOption.onBadRecord(bad::add),
                        FileOption.setting("splitwright.rejected.max.share", "1"))))
                .containsExactly(new Page(name + "/etc/ok", "fine"));
        assertThat(bad)
                .map(SkippedRecord::reason)
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("over the limit"),
                        reason -> assertThat(reason).contains(".."));
    }

    @Test
    void aBadRecordIsPlacedInItsMember() throws Exception {
        Path file = file("a.tgz", "x.csv", "id\n1\n", "y.csv", "id\n" + "1234567\n".repeat(600_000) + "bad\n");
        assertThatThrownBy(() -> all(ArchivesTest_RowFiles.read(file)))
                .hasMessageContainingAll("a.tgz/y.csv", "line 600002");
    }

    @Test
    void whatHoldsNoSuchFilesIsRefused() throws Exception {
        Path workbook = Files.write(folder.resolve("b.csv"), zip("[Content_Types].xml", "<a/>"));
        assertThatThrownBy(() -> all(ArchivesTest_RowFiles.read(workbook))).hasMessageContaining("workbook");
        Path other = file("a.csv.zip", "a.txt", "id\n1\n");
        assertThatThrownBy(() -> all(ArchivesTest_RowFiles.read(other))).hasMessageContaining("none of its members");
    }

    @Test
    void joinedZipFilesAreRefusedButAStubIsNot() throws Exception {
        byte[] first = zip("x.csv", "id\n1\n");
        byte[] stub = new byte[100];
        for (List<byte[]> parts : List.of(
                List.of(first, zip("y.csv", "id\n2\n")),
                List.of(first, Arrays.copyOf(first, 40)),
                List.of(Arrays.copyOf(first, 40), first),
                List.of(stub, first, first))) {
            Path file = join(parts);
            assertThatThrownBy(() -> all(ArchivesTest_PageFiles.read(file)))
                    .hasMessageContainingAll("a.zip", "several zip files");
        }
        assertThat(all(ArchivesTest_PageFiles.read(join(List.of(stub, first, stub)))))
                .hasSize(1);
    }

    private Path join(List<byte[]> parts) throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        parts.forEach(joined::writeBytes);
        return Files.write(folder.resolve("a.zip"), joined.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.tar", "a.tar.gz"})
    void anArchiveThatWasUnpackedBesideItselfIsRefused(String name) throws Exception {
        Path archive = file(name, "w.csv", "id\n1\n", "./d/x.csv", "id\n2\n");
        for (String path : List.of("d/x.csv", "a/d/x.csv")) {
            Path loose = folder.resolve(path);
            Files.createDirectories(loose.getParent());
            Files.writeString(loose, "id\n2\n");
            assertThatThrownBy(() -> all(ArchivesTest_RowFiles.read(folder)))
                    .hasMessageContainingAll(name + "/d/x.csv", loose.toString(), "read twice");
            assertThatThrownBy(() -> Tasks.read(new ArchivesTest_PageInputFormat(), conf, folder))
                    .hasMessageContaining("read twice");
            assertThat(Tasks.read(new ArchivesTest_RowInputFormat(), conf, archive))
                    .hasSize(2);
            assertThat(all(ArchivesTest_RowFiles.read(
                            folder, FileOption.setting("splitwright.input.archives", "false"))))
                    .hasSize(1);
            Files.writeString(loose, "id\n33\n");
            assertThat(all(ArchivesTest_RowFiles.read(folder))).map(Row::id).containsExactlyInAnyOrder(1, 2, 33);
            Files.delete(loose);
        }
    }

    @Test
    void damageIsSaidOnceAndInPlainWords() throws Exception {
        byte[] tar = archive("a.tgz", "x.csv", "id\n1\n");
        Path cut = Files.write(folder.resolve("a.tgz"), Arrays.copyOf(tar, tar.length - 6));
        byte[] zip = zip("x.csv", "id\n1\n");
        // The checksum in the list's only entry.
        zip[zip.length - 22 - "x.csv".length() - 30] ^= 1;
        for (Path file : List.of(cut, Files.write(folder.resolve("b.zip"), zip))) {
            assertThatThrownBy(() -> all(ArchivesTest_RowFiles.read(file)))
                    .message()
                    .containsOnlyOnce("Copy or produce")
                    .doesNotContain("Exception");
        }
    }

    @Test
    void wholeFilesMakeNoFolderThatIsNamedLikeAFile() {
        for (String name : List.of("a.zip", "a.gz", "a.7z")) {
            assertThatThrownBy(() -> ArchivesTest_PageFiles.write(folder.resolve(name), List.of(new Page("a", ""))))
                    .hasMessageContainingAll(name, "Name a folder, or a tar file");
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void shardsReadBackEqual() throws Exception {
        Random random = new Random(2);
        List<Page> pages = IntStream.range(0, 60)
                .mapToObj(i -> new Page("é/".repeat(random.nextInt(60)) + i + ".txt", "x".repeat(random.nextInt(2000))))
                .toList();
        conf.set("splitwright.output.shard.size", "20k");
        conf.set("splitwright.output.compression", "zst");
        Path out = folder.resolve("out");
        Tasks.write(new ArchivesTest_PageOutputFormat<>(), conf, out, pages);
        assertThat(LocalJobs.filesBelow(out)).hasSizeGreaterThan(3).startsWith("part-m-00000-00000.tar.zst");
        assertThat(Tasks.read(new ArchivesTest_PageInputFormat(), conf, out)).isEqualTo(pages);
        for (List<Page> some : List.of(pages, List.<Page>of())) {
            ArchivesTest_PageFiles.write(folder.resolve("a.tgz"), some);
            assertThat(all(ArchivesTest_PageFiles.read(folder.resolve("a.tgz"))))
                    .isEqualTo(some);
        }
        for (String path : List.of("../up", "/up", "a")) {
            assertThatThrownBy(() -> ArchivesTest_PageFiles.write(
                            folder.resolve("b.tar"), List.of(new Page("a", ""), new Page(path, ""))))
                    .hasMessageContaining('"' + path + '"');
        }
        assertThat(folder.resolve("b.tar")).doesNotExist();
    }

    @Test
    void aHandleOfAMemberCrossesTheShuffle() throws Exception {
        Files.createDirectory(folder.resolve("in"));
        String large = "0123456789".repeat(40_000);
        file("in/a.zip", "x.bin", "one", "y.bin", large);
        file("in/b.tgz", "skipped", "no", "x.bin", "three");
        Configuration job = LocalJobs.configuration(folder);
        job.set("splitwright.output.shard.size", "1g");
        assertThat(ToolRunner.run(job, new ArchivesTest_RepackDriver(), new String[] {folder + "/in", folder + "/out"}))
                .isZero();
        assertThat(all(ArchivesTest_PageFiles.read(folder.resolve("out"))))
                .containsExactlyInAnyOrder(
                        new Page("a.zip/x.bin", "one"),
                        new Page("a.zip/y.bin", large),
                        new Page("b.tgz/x.bin", "three"));
    }

    @Test
    void handlesThatAreOpenedInTurnTakeOnePass() throws Exception {
        Path file = Files.write(
                folder.resolve("a.tar"),
                tar(IntStream.range(0, 400).mapToObj(i -> i + ".bin").toArray(String[]::new)));
        // A stream could not be opened a second time.
        ArchivesTest_HandleFiles.write(
                folder.resolve("out"),
                ArchivesTest_HandleFiles.read(new ByteArrayInputStream(Files.readAllBytes(file))));
        assertThat(folder.resolve("out/398.bin")).hasContent("399.bin");
    }

    @Test
    @ExtendWith(WithoutArchives.class)
    void theExtensionIsNamedWhereItIsMissing() throws Exception {
        file("a.zip", "x.csv", "id\n1\n");
        assertThatThrownBy(() -> all(ArchivesTest_RowFiles.read(folder)))
                .hasMessageContainingAll("a.zip", "splitwright-runtime-archives");
        assertThatThrownBy(() -> ArchivesTest_PageFiles.write(folder.resolve("b.tar"), List.of()))
                .hasMessageContaining("splitwright-runtime-archives");
        Files.writeString(folder.resolve("y.csv"), "id\n2\n");
        assertThat(all(ArchivesTest_RowFiles.read(folder, FileOption.setting("splitwright.input.archives", "false"))))
                .containsExactly(new Row("y.csv", 2));
    }

    @Test
    void publicArchivesAreRead() throws Exception {
        List<Handle> pictures =
                Tasks.read(new ArchivesTest_HandleInputFormat(), conf, PublicData.path("archives/sample.tgz"));
        assertThat(pictures).hasSize(90).first().extracting(Handle::path).isEqualTo("sample.tgz/10.png");
        try (InputStream in = pictures.get(1).content().open()) {
            assertThat(in.readAllBytes()).hasSize(345).startsWith(0x89, 'P', 'N', 'G');
        }
        assertThat(all(ArchivesTest_PageFiles.read(PublicData.path("faults/tar-archive"))))
                .map(Page::path)
                .containsExactly("head.csv.tar.gz/0.csv", "two.tar.bz2/0.csv", "two.tar.bz2/1.csv");
    }
}
