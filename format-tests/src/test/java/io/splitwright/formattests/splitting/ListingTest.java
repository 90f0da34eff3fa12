package io.splitwright.formattests.splitting;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListingTest {
    private static final InputPolicy ALL = InputPolicy.defaults();

    @TempDir
    Path root;

    @Test
    void hiddenNamesArePassedOverAndCounted() throws Exception {
        create("_DSC0001.JPG", "IMG_2.JPG", "_SUCCESS", ".DS_Store", "_temporary/a.jpg", ".git/b.jpg", "sub/_c.jpg");

        assertThat(listed(ALL.wholeFiles(), job(""))).containsExactly("IMG_2.JPG", "_DSC0001.JPG", "sub/_c.jpg");
        assertThat(listed(ALL, job(""))).containsExactly("IMG_2.JPG");
        assertThat(new PlanOnlyFormat(ALL).plan(job("")).passedOver())
                .containsOnly(entry(PassedOver.HIDDEN, 2L), entry(PassedOver.UNDERSCORE, 4L));
    }

    @Test
    void aDirectoryThatTheJobNamesIsReadWhateverItsName() throws Exception {
        create("_rejected/a", ".cache/b");

        assertThat(listed(ALL, job("_rejected", ".cache"))).containsExactly("a", "b");
    }

    @Test
    void includesMatchTheNameOrTheRelativePath() throws Exception {
        create("a.JPG", "b.png", "raw/c.jpg", "raw/deep/d.jpg");

        assertThat(listed(ALL.include("*.jpg"), job(""))).containsExactly("a.JPG", "raw/c.jpg", "raw/deep/d.jpg");
        assertThat(listed(ALL.include("raw/*.jpg", "*.png"), job(""))).containsExactly("b.png", "raw/c.jpg");
        assertThat(listed(ALL.include("RAW/**"), job(""))).containsExactly("raw/c.jpg", "raw/deep/d.jpg");
    }

    @Test
    void aPatternTakesCompressedFilesAndPartitions() throws Exception {
        create("a.csv", "b.csv.gz", "_c0=7/c.csv", "d.CSV.BZ2", "e.csv.tar.xz", "f.txt.gz", "_temporary/g.csv");

        assertThat(listed(ALL.include("*.csv"), job("")))
                .containsExactly("_c0=7/c.csv", "a.csv", "b.csv.gz", "d.CSV.BZ2", "e.csv.tar.xz");
        assertThat(listed(ALL.include("*.csv").wholeFiles().decompressing(), job("")))
                .containsExactly("_c0=7/c.csv", "a.csv", "b.csv.gz", "d.CSV.BZ2");
        assertThat(listed(ALL.include("*.csv").wholeFiles(), job(""))).containsExactly("_c0=7/c.csv", "a.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.csv.bz2", "a.csv.zip"})
    void aFileThatIsThereInTwoFormsIsRefused(String twin) throws Exception {
        create(twin, "a.csv.gz", "a.csv-2", "sub/a.csv");

        for (InputPolicy policy : List.of(ALL, ALL.include("*.csv"))) {
            assertThatThrownBy(() -> listed(policy, job(""))).hasMessageContainingAll(twin + " ", "a.csv.gz ", "twice");
        }
        assertThat(listed(ALL.include("*.gz").readsMembers(false), job(""))).containsExactly("a.csv.gz");
        assertThat(listed(ALL.wholeFiles(), job(""))).hasSize(4);
    }

    @Test
    void aCopyInProgressIsPassedOverAndCounted() throws Exception {
        create("a.txt", "b.txt._COPYING_", "c.txt.crdownload");

        assertThat(listed(ALL.wholeFiles(), job(""))).containsExactly("a.txt");
        assertThat(new PlanOnlyFormat(ALL).plan(job("")).passedOver()).containsOnly(entry(PassedOver.UNFINISHED, 2L));
    }

    @Test
    void aHiddenFileThatIsAskedForIsRead() throws Exception {
        create("a.csv", "_b.csv", ".c.csv", "_SUCCESS");

        assertThat(listed(ALL, job("a.csv", "_b.csv", ".c.csv", "_SUCCESS")))
                .containsExactly(".c.csv", "_b.csv", "a.csv");
        assertThat(listed(ALL.include("*.csv", "_*.csv"), job(""))).containsExactly("_b.csv", "a.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"caf\u00e9", "cafe\u0301"})
    void anAccentMatchesHoweverItIsEncoded(String word) throws Exception {
        create("1/caf\u00e9", "2/cafe\u0301", "3/cafe");

        assertThat(listed(ALL.include(word + "*"), job(""))).containsExactly("1/caf\u00e9", "2/cafe\u0301");
        assertThat(listed(ALL, job("*/" + word + "*"))).containsExactly("1/caf\u00e9", "2/cafe\u0301");
        assertThat(listed(ALL, job("*/" + word))).containsExactly("1/caf\u00e9", "2/cafe\u0301");
    }

    /** Before Java 24, threads inherit the user anyway. */
    @Test
    void listingThreadsRunAsTheCaller() throws Exception {
        PrivilegedExceptionAction<Set<String>> planning = () -> {
            Job job = ListedFileSystem.jobOver(directory -> directory.equals(ListedFileSystem.INPUT)
                    ? Stream.of("a", "b", "c").map(name -> ListedFileSystem.directory(directory.suffix("/" + name)))
                    : Stream.of(ListedFileSystem.fileOn(directory.suffix("/file"), 1, 0)));
            job.getConfiguration().setInt(FileInputFormat.LIST_STATUS_NUM_THREADS, 3);
            assertThat(listed(ALL, job)).hasSize(3);
            return ListedFileSystem.of(job).listers;
        };

        assertThat(UserGroupInformation.createRemoteUser("caller").doAs(planning))
                .containsExactly("caller");
    }

    @Test
    void recursionCanBeTurnedOffByTheRecordOrTheJob() throws Exception {
        create("a", "sub/b");
        Job job = job("");

        assertThat(listed(ALL.recursive(false), job)).containsExactly("a");
        FileInputFormat.setInputDirRecursive(job, false);
        assertThat(listed(ALL, job)).containsExactly("a");
        job.getConfiguration().set("splitwright.input.recursive", "true");
        assertThat(listed(ALL.recursive(false), job)).containsExactly("a", "sub/b");
    }

    @Test
    void aGlobsPathsStartBelowThePartBeforeItsWildcard() throws Exception {
        create("in/2023/a 10:30.png", "in/2024/b.png", "in/2024/deep/c.png", "in/2024/d.txt", "in/_tmp/e.png");

        assertThat(listed(ALL, job("in/*/*.png"))).containsExactly("2023/a 10:30.png", "2024/b.png");
        assertThat(listed(ALL, job("in/202[4]"))).containsExactly("2024/b.png", "2024/d.txt", "2024/deep/c.png");
        assertThat(listed(ALL, job("in/2024/*.{png,txt}"))).containsExactly("b.png", "d.txt");
        assertThat(listed(ALL, job("in/{2023,2024/deep}"))).containsExactly("2023/a 10:30.png", "2024/deep/c.png");
        assertThat(listed(ALL, job("in/*/deep"))).containsExactly("2024/deep/c.png");
    }

    @Test
    void aFileThatIsGivenDirectlyHasItsName() throws Exception {
        create(
                "in/a,b.png",
                "in/[1].png",
                "in/1.png",
                "in/10:30.png",
                "trip [2024]/x.png",
                "in/what?.png",
                "in/whatX.png");

        assertThat(listed(ALL, job("in/a,b.png", "in/[1].png", "in/10:30.png", "in/what\\?.png")))
                .containsExactly("10:30.png", "[1].png", "a,b.png", "what?.png");
        assertThat(listed(ALL, job("trip [2024]/*.png"))).containsExactly("x.png");
        assertThat(listed(ALL, job("trip [2024]"))).containsExactly("x.png");
    }

    @Test
    void aFileThatIsReachedTwiceIsReadOnce() throws Exception {
        create("a", "sub/b");

        assertThat(listed(ALL, job("", "", "sub", "sub/b", "s*", "sub/../a"))).containsExactly("a", "sub/b");
        assertThat(listed(ALL.include("deep/*", "a"), job("sub", ""))).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(classes = {LocalFileSystem.class, Subclassed.class})
    void linksAreFollowedButNeverInALoop(Class<? extends FileSystem> fileSystem) throws Exception {
        create("in/sub/file", "outside/other", "beside");
        Files.createSymbolicLink(root.resolve("in/sub/loop"), Path.of(".."));
        Files.createSymbolicLink(root.resolve("in/above"), Path.of(".."));
        Files.createSymbolicLink(root.resolve("in/alias"), Path.of("sub"));
        Files.createSymbolicLink(root.resolve("in/again"), Path.of("sub/file"));
        Files.createSymbolicLink(root.resolve("in/linked"), Path.of("../outside"));
        Files.createSymbolicLink(root.resolve("outside/back"), Path.of("../in"));
        Job job = job("in");
        job.getConfiguration().setClass("fs.file.impl", fileSystem, FileSystem.class);
        job.getConfiguration().setBoolean("fs.file.impl.disable.cache", true);

        assertThat(listed(ALL, job)).containsExactly("linked/other", "sub/file");
    }

    @Test
    void hardLinksAreFilesOfTheirOwn() throws Exception {
        create("a");
        Files.createLink(root.resolve("b"), root.resolve("a"));

        assertThat(listed(ALL, job(""))).containsExactly("a", "b");
    }

    @Test
    void aBrokenLinkIsAnErrorIfItWouldBeRead() throws Exception {
        create("a.png");
        Files.createSymbolicLink(root.resolve("gone.jpg"), Path.of("nowhere"));

        assertThatThrownBy(() -> listed(ALL, job(""))).hasMessageContainingAll("gone.jpg", "leads to no file");
        assertThat(listed(ALL.include("*.png"), job(""))).containsExactly("a.png");
    }

    @Test
    void aNameThatIsNotUtf8IsAnErrorIfItWouldBeRead() throws Exception {
        create("a.png");
        Files.createFile(Path.of(URI.create(root.toUri() + "caf%E9.jpg")));

        assertThatThrownBy(() -> listed(ALL, job(""))).hasMessageContainingAll("caf", "not valid UTF-8");
        assertThat(listed(ALL.include("*.png"), job(""))).containsExactly("a.png");
    }

    @Test
    void thePathFilterSeesFilesAndDirectories() throws Exception {
        create("a", "old-b", "old/c", "new/d");
        Job job = job("");
        FileInputFormat.setInputPathFilter(job, NothingOld.class);

        assertThat(listed(ALL, job)).containsExactly("a", "new/d");
    }

    @Test
    void anInputThatGivesNothingIsAnError() throws Exception {
        create("a.txt", "_SUCCESS");

        assertThatThrownBy(() -> listed(ALL, job("", "missing", "*.png")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("does not exist", "missing", "matches nothing", "*.png");
        assertThatThrownBy(() -> listed(ALL.include("*.png"), job("")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("no input file", "*.png", "1 because no include pattern matches");
        assertThatThrownBy(() -> listed(ALL, job())).hasMessageContaining("no input path");
    }

    private void create(String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.writeString(root.resolve(file), file);
        }
    }

    private Job job(String... inputs) throws IOException {
        Job job = Job.getInstance();
        for (String input : inputs) {
            FileInputFormat.addInputPath(job, hadoopPath(root.resolve(input)));
        }
        return job;
    }

    private static List<String> listed(InputPolicy policy, Job job) throws IOException {
        return PlanOnlyFormat.pieces(new PlanOnlyFormat(policy).getSplits(job)).stream()
                .map(Piece::relativePath)
                .sorted()
                .toList();
    }

    static final class NothingOld implements PathFilter {
        @Override
        public boolean accept(org.apache.hadoop.fs.Path path) {
            return !path.getName().startsWith("old");
        }
    }

    /** Is listed through Hadoop, as any subclass is. */
    static final class Subclassed extends LocalFileSystem {}
}
