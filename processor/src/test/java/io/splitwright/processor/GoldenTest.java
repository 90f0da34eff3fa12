package io.splitwright.processor;

import io.splitwright.processor.support.Golden;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GoldenTest {
    @Test
    void wholeFileOfImages() throws IOException {
        Golden.assertGenerates("whole-file", """
                package example;
                import java.awt.image.BufferedImage;
                @WholeFileInput(include = {"*.jpg", "*.png"})
                @SplitPolicy(maxSize = "64MiB")
                public record Photo(@FilePath String path, @Content BufferedImage image) {}
                """);
    }

    @Test
    void shuffledRecordWithParts() throws IOException {
        Golden.assertGenerates("shuffled", """
                package example;
                @Shuffled
                public record Route(long id, Optional<LocalDate> day, List<Route.Leg> legs) {
                    public record Leg(String city, DayOfWeek day, BigDecimal fare) {}
                }
                """);
    }

    @Test
    void mapReduceJob() throws IOException {
        Golden.assertGenerates("job", """
                package example;
                @WholeFileInput(charset = "windows-1252", maxFileSize = "1MiB", decompress = true)
                @OnBadRecord(OnBadRecord.Action.SKIP)
                public record Note(@FilePath String path, @FileSize long size, @Content String text) {}
                """, """
                package example;
                @FormatJob
                public class Tidy {
                    @MapStep Optional<Note> check(Note note) { return Optional.of(note); }
                    @GroupBy static String name(Note note) { return note.path(); }
                    @ReduceStep Stream<Note> tidy(String name, List<Note> notes, StepContext context) {
                        return notes.stream();
                    }
                }
                """);
    }
}
