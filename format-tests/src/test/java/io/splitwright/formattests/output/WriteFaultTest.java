package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.blobs;
import static io.splitwright.formattests.output.Outputs.contents;
import static io.splitwright.formattests.output.Outputs.contentsOf;
import static io.splitwright.formattests.output.Outputs.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole files on a store that counts as remote, so that they are written behind. */
class WriteFaultTest {
    @TempDir
    Path scratch;

    private Configuration conf;
    private Path out;
    private SteppedJob<Blob> job;

    @BeforeEach
    void startJob() throws Exception {
        conf = LocalJobs.configuration(scratch);
        out = scratch.resolve("out");
        job = new SteppedJob<>(BlobOutputFormat::new, conf, FaultyStore.mount(conf, out));
    }

    @AfterEach
    void nothingOutlivesTheTask() {
        FaultyStore.assertNothingOutlivedTheTask();
    }

    @ParameterizedTest
    @EnumSource(names = {"CREATE", "WRITE", "CLOSE"})
    void aFullDiskFailsTheAttemptByNameAndARetryMendsIt(Operation operation) throws Exception {
        List<Blob> blobs = numbered(60);
        int number = 0;
        for (String behind : List.of("1", "32MiB")) {
            conf.set("splitwright.write.behind.size", behind);
            for (String name : List.of("d0/f0.bin", "d0/f30.bin", "d2/f59.bin")) {
                FaultyStore.fail(operation, name);
                SteppedJob<Blob>.Attempt attempt = job.start(0, number++);

                assertThatThrownBy(() -> attempt.writeAndClose(blobs))
                        .hasMessageContainingAll('"' + name + '"', "No space left");
                assertThatThrownBy(attempt::commitUnclosed).hasMessageContaining("cannot commit");
                FaultyStore.assertNothingOutlivedTheTask();
            }
        }
        FaultyStore.mend();
        job.start(0, number).write(blobs).commit();
        job.commit();

        assertThat(contents(out)).isEqualTo(contentsOf(blobs));
    }

    @Test
    void ofTwoFailuresThatOfTheEarlierRecordIsReported() throws Exception {
        CountDownLatch laterFailed = new CountDownLatch(1);
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.CREATE && path.endsWith("later")) {
                laterFailed.countDown();
                throw new IOException("second");
            }
            if (operation == Operation.CLOSE && path.endsWith("earlier")) {
                await(laterFailed);
                throw new IOException("first");
            }
        });

        assertThatThrownBy(() -> job.start(0, 0).writeAndClose(blobs("earlier", "later")))
                .hasMessageContainingAll("\"earlier\"", "first");
    }

    @ParameterizedTest
    @EnumSource(names = {"CREATE", "CLOSE"})
    void roundTripsOverlap(Operation slow) throws Exception {
        CountDownLatch allUnderWay = new CountDownLatch(16);
        FaultyStore.hook((operation, path) -> {
            if (operation == slow && path.endsWith(".bin")) {
                allUnderWay.countDown();
                await(allUnderWay);
            }
        });
        job.run(0, numbered(40));
        job.commit();

        assertThat(contents(out)).isEqualTo(contentsOf(numbered(40)));
    }

    @Test
    void unfinishedFilesStayWithinTheBoundOnBytes() throws Exception {
        conf.set("splitwright.write.behind.size", "3500");
        AtomicInteger finished = new AtomicInteger();
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.CLOSE) {
                finished.incrementAndGet();
            }
        });
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0);
        for (int written = 1; written <= 100; written++) {
            attempt.write(List.of(new Blob("f" + written, new byte[1000])));
            assertThat(written - finished.get()).isLessThanOrEqualTo(3);
        }
        attempt.close();
    }

    @Test
    void theCallerMayReuseItsArray() throws Exception {
        byte[] reused = new byte[1];
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0);
        for (char c = 'a'; c <= 'z'; c++) {
            reused[0] = (byte) c;
            attempt.write(List.of(new Blob(String.valueOf(c), reused)));
        }
        attempt.commit();
        job.commit();

        assertThat(contents(out))
                .hasSize(26)
                .allSatisfy((name, text) -> assertThat(text).isEqualTo(name));
    }

    @Test
    void anInterruptedTaskDoesNotWaitForTheStore() throws Exception {
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.CREATE && path.endsWith("stuck")) {
                await(new CountDownLatch(1));
            }
        });
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0).write(blobs("a", "b", "stuck", "c"));

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(attempt::close).hasMessageContaining("Interrupted");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static void await(CountDownLatch latch) throws IOException {
        try {
            if (!latch.await(30, TimeUnit.SECONDS)) {
                throw new IOException("The other calls never came");
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
