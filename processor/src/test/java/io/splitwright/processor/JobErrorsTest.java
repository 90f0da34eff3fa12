package io.splitwright.processor;

import static io.splitwright.processor.support.Errors.assertMarked;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobErrorsTest {
    private static final String RECORDS = """
            @WholeFileInput record Note(@FilePath String path, @Content String text) {}
            @WholeFileInput record Nameless(@Content String text) {}
            record Loose(int id) {}
            """;

    @TempDir
    Path folder;

    @Test
    void missingAndRepeatedSteps() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FormatJob // ! not-a-job-class
                    interface Vague {}
                    @FormatJob // ! no-map-step
                    static class Idle {}
                    @FormatJob
                    static class Twice {
                        @MapStep Note first(Note note) { return note; }
                        @MapStep Note second(Note note) { return note; } // ! repeated-step
                        @GroupBy String key(Note note) { return ""; } // ! unpaired-step
                    }
                    @FormatJob
                    static class Ungrouped { // ! no-usable-constructor
                        Ungrouped(int size) {}
                        @MapStep Note map(Note note) { return note; }
                        @ReduceStep Note reduce(String key, List<Note> notes) { return null; } // ! unpaired-step
                    }
                }
                """ + RECORDS);
    }

    @Test
    void malformedSteps() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FormatJob static class A {
                        @MapStep private Note map(Note note) { return note; } // ! bad-step
                        @GroupBy String key() { return ""; } // ! bad-step
                        @ReduceStep Note reduce(String key, Set<Note> notes) { return null; } // ! bad-step
                    }
                    @FormatJob static class B {
                        @MapStep void map(Note note) {} // ! bad-step
                        @GroupBy <T> T key(Note note) { return null; } // ! bad-step
                        @ReduceStep Note reduce(Iterable<Note> notes) { return null; } // ! bad-step
                    }
                }
                """ + RECORDS);
    }

    @Test
    void typesThatDoNotLineUp() throws IOException {
        String messages = assertMarked(folder, """
                class Outer {
                    @FormatJob static class A {
                        @MapStep Stream<Note> map(Note note) { return null; }
                        @GroupBy int key(
                                Nameless other) { return 0; } // ! step-mismatch
                        @ReduceStep Note reduce(
                                long key, // ! step-mismatch
                                Iterable<Nameless> others) { return null; } // ! step-mismatch
                    }
                    @FormatJob static class B {
                        @MapStep List<Loose> map( // ! not-a-format
                                String line) { return null; } // ! not-a-format
                    }
                    @FormatJob static class C {
                        @MapStep Loose map(Note note) { return null; } // ! not-shuffled
                        @GroupBy Thread key(Loose loose) { return null; } // ! not-shuffled
                        @ReduceStep Nameless reduce(Thread key, List<Loose> all) { return null; } // ! unnamed-output
                    }
                }
                """ + RECORDS);
        assertThat(messages).contains("reduce takes long, but key gives int.");
    }
}
