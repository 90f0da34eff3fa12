package io.splitwright.cookbook.files;

import static io.splitwright.cookbook.support.Recipes.configuration;
import static io.splitwright.cookbook.support.Recipes.hadoop;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFilesTest {
    private Path in;
    private Path out;
    private Job job;

    @BeforeEach
    void makeJob(@TempDir Path scratch) throws Exception {
        in = scratch.resolve("in");
        out = scratch.resolve("out");
        Files.createDirectories(in.resolve("contracts/2024"));
        job = Job.getInstance(configuration(scratch));
        job.setNumReduceTasks(0);
    }

    @Test
    void scansAreCopied() throws Exception {
        Files.writeString(in.resolve("page.TIF"), "page");
        Files.writeString(in.resolve("contracts/2024/lease.pdf"), "lease");
        Files.writeString(in.resolve("menu.pdf"), "menu");
        ScanJobs.read(job, hadoop(in));
        ScanJobs.write(job, hadoop(out));

        assertThat(job.waitForCompletion(false)).isTrue();

        assertThat(out.resolve("page.TIF")).hasContent("page");
        assertThat(out.resolve("contracts/2024/lease.pdf")).hasContent("lease");
        assertThat(out.resolve("menu.pdf")).doesNotExist();
    }

    @Test
    void anArticleThatIsNotTextIsSetAside() throws Exception {
        Files.writeString(in.resolve("good.md"), "# Title");
        Files.write(in.resolve("bad.md"), new byte[] {(byte) 0xff});
        ArticleJobs.read(job, hadoop(in));
        ArticleJobs.write(job, hadoop(out));

        assertThat(job.waitForCompletion(false)).isTrue();

        assertThat(out.resolve("good.md")).hasContent("# Title");
        assertThat(out.resolve("bad.md")).doesNotExist();
        assertThat(out.resolve("_rejected")).isNotEmptyDirectory();
    }
}
