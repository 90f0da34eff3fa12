package io.splitwright.s3tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.s3tests.Layouts.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class S3ListingTest {
    private static Path tree(List<String> keys) {
        Path folder = S3.newFolder();
        keys.forEach(key -> S3.put(folder, key, key.endsWith("/") ? new byte[0] : key.getBytes(UTF_8)));
        return folder;
    }

    private static Splits<Note> plan(Path input) throws Exception {
        return Splits.plan(new Layouts_NoteInputFormat(), input, 32 << 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/*", "/*/*/*/*.txt"})
    void aDeepTreeIsListedFlat(String glob) throws Exception {
        List<String> data = IntStream.range(0, 48)
                .mapToObj(i -> "y" + i % 2 + "/m" + i % 8 + "/d" + i + "/f.txt")
                .toList();
        List<String> keys = new ArrayList<>(data);
        keys.addAll(List.of("_SUCCESS", "y0/", "y0/empty/", "y1/_temporary/0/x.txt", "y1/m1/.hidden/x.txt"));
        Path folder = tree(keys);

        List<Splits<Note>> planned = new ArrayList<>();
        Requests requests = Requests.during(() -> planned.add(plan(new Path(folder + glob))));

        assertThat(requests.all()).as(requests.toString()).hasSizeLessThanOrEqualTo(12);
        assertThat(planned.get(0).readAll()).extracting(Note::path).containsExactlyInAnyOrderElementsOf(data);
        assertThat(planned.get(0).conf().get(PlannedInputFormat.PASSED_OVER))
                .contains("because the name starts with _");
    }

    @Test
    void theRootOfABucketIsAnInput() throws Exception {
        Path root = new Path("s3a://" + S3.newBucket() + "/");
        S3.put(root, "a/b/c.txt", new byte[1]);
        S3.put(root, "empty.txt", new byte[0]);

        assertThat(plan(root).readAll()).extracting(Note::path).containsExactly("a/b/c.txt", "empty.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/a/out", "/a/*/d/*", "/*"})
    void anUnfinishedOutputInTheTreeIsRefusedThoughItsMarkHoldsNoFile(String input) {
        Path folder = tree(List.of("a/out/d/f.txt", "a/out/_splitwright/0/running/", "b/f.txt"));

        assertThatThrownBy(() -> plan(new Path(folder + input))).hasMessageContaining("/a/out holds the unfinished");
    }
}
