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
                        @MapStep Note first(Nameless other) { return null; } // ! bad-step
                        @GroupBy String key(Note note) { return ""; } // ! unpaired-step
                    }
                    @FormatJob
                    static class Ungrouped { // ! no-usable-constructor
                        Ungrouped(int size) {}
                        @MapStep Note map(Note note) { return note; }
                        @ReduceStep Note reduce(String key, List<Note> notes) { return null; } // ! unpaired-step
                        @ReduceStep Note again(String key, List<Note> notes) { return null; } // ! repeated-step
                    }
                    @FormatJob
                    static class Unshuffled {
                        @MapStep Note map(Note note) { return note; }
                        @SortBy String order(Note note) { return ""; } // ! unpaired-step
                        @CombineStep Note add(Note a, Note b) { return a; } // ! unpaired-step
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

    @Test
    void outputsThatCannotBeWritten() throws IOException {
        String messages = assertMarked(folder, """
                class Outer {
                    @FormatJob static class A {
                        @MapStep Note map(Note note,
                                Output<Note> copies,
                                Output<Loose> loose, // ! not-a-format
                                Output<?> vague, // ! bad-output
                                Output<Note> _hidden) { return note; } // ! bad-output
                        @GroupBy int key(Note note) { return 0; }
                        @ReduceStep void reduce(int key, List<Note> notes,
                                Output<Nameless> copies, // ! bad-output
                                Output<Nameless> others) {} // ! unnamed-output
                    }
                    @FormatJob static class B {
                        @MapStep Note notes(Note note) { return note; }
                        @MapStep Nameless others(Nameless other) { return other; } // ! mixed-results
                    }
                }
                """ + RECORDS);
        assertThat(messages).contains("copies cannot be an Output: another step writes", "the job's output loose");
    }

    @Test
    void combiningAndSorting() throws IOException {
        String messages = assertMarked(folder, """
                class Outer {
                    @FormatJob static class A {
                        @MapStep Note map(Note note) { return note; }
                        @GroupBy int key(Note note) { return 0; }
                        @CombineStep Note one(Note a) { return a; } // ! bad-step
                        @CombineStep String other(Note a, Note b) { return ""; } // ! bad-step
                        @CombineStep Note writes(Note a, Note b, Output<Note> out) { return a; } // ! bad-step
                        @ReduceStep Note reduce(int key, Note note) { return note; } // ! bad-step
                    }
                    @FormatJob static class B {
                        @MapStep Note map(Note note) { return note; }
                        @GroupBy int key(Note note) { return 0; }
                        @CombineStep long add(long a, long b) { return a; } // ! step-mismatch
                        @CombineStep Note first(Note a, Note b) { return a; }
                        @CombineStep Note last(Note a, Note b) { return b; } // ! repeated-step
                        @SortBy Object order(Note note) { return ""; } // ! not-shuffled
                        @SortBy int again(Note note) { return 0; } // ! repeated-step
                        @SortBy int astray(Nameless other) { return 0; } // ! step-mismatch
                        @ReduceStep List<Note> reduce(int key, List<Note> notes) { return notes; }
                    }
                }
                """ + RECORDS);
        assertThat(messages).contains("add takes long, but map gives", "cannot take a StepContext or an Output");
    }

    @Test
    void joinsThatDoNotLineUp() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FormatJob static class A {
                        @MapStep Note notes(Note note) { return note; }
                        @MapStep Nameless others(Nameless other) { return other; } // ! untaken-result ! untaken-result
                        @GroupBy int key(Note note) { return 0; }
                        @ReduceStep List<Note> reduce(int key, List<Note> notes) { return notes; }
                    }
                    @FormatJob static class B {
                        @MapStep Note notes(Note note) { return note; }
                        @MapStep Nameless others(Nameless other) { return other; }
                        @GroupBy int key(Note note) { return 0; }
                        @GroupBy long key(Nameless other) { return 0; }
                        @ReduceStep List<Note> reduce(
                                int key, List<Note> notes, List<Nameless> others) { return notes; } // ! step-mismatch
                    }
                    @FormatJob static class C {
                        @MapStep Note notes(Note note) { return note; } // ! ambiguous-group
                        @GroupBy int key(Note note) { return 0; }
                        @ReduceStep List<Note> reduce(int key, List<Note> a, List<Note> b) { return a; }
                    }
                    @FormatJob static class D {
                        @MapStep Note a(Note note) { return note; }
                        @GroupBy int key(Note note) { return 0; }
                        @ReduceStep List<Note> reduce(int key, List<Note> a, List<Note> b) { return a; } // ! unfed-group
                    }
                    @FormatJob static class E {
                        @MapStep Note notes(Note note) { return note; }
                        @GroupBy int key(Note note) { return 0; }
                        @ReduceStep Note reduce(int key, Iterable<Note> a, Iterable<Note> b) { return null; } // ! bad-step
                    }
                    @Shuffled sealed interface Either { record Left(int x) implements Either {} record Right(int x) implements Either {} }
                    @FormatJob static class F {
                        @MapStep Either.Left left(Note note) { return null; }
                        @MapStep Either.Right right(Note note) { return null; }
                        @GroupBy int key(Either either) { return 0; }
                        @SortBy int up(Either.Left left) { return 0; }
                        @SortBy(descending = true) int down(Either.Right right) { return 0; } // ! mixed-order
                        @ReduceStep Note reduce(int key, List<Either> all) { return null; }
                    }
                }
                """ + RECORDS);
    }
}
