package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ResultNamesTest {
    @Test
    void onlyANameThatCouldBeSharedKeepsItsExtension() {
        List<String> sources = List.of(
                "a.png", "x/a.jpg", "B.png", "b.jpg", "img.CR2", "img.JPG", "s.page-1.png", "s.page-2.png", "s.png");
        ResultNames names = new ResultNames(ResultNames.clashes(sources), ImageFormat.BMP);

        assertThat(sources.stream().map(source -> names.of(source, 0)))
                .containsExactly(
                        "a.bmp",
                        "x/a.bmp",
                        "B.png.bmp",
                        "b.jpg.bmp",
                        "img.CR2.bmp",
                        "img.bmp",
                        "s.page-1.bmp",
                        "s.page-2.bmp",
                        "s.bmp");
    }

    @Test
    void noTwoPagesOfAnySourcesShareAName() {
        String[] parts = {"", "", ".png", ".tif", ".heic", ".page-2", ".page-3"};
        String[] endings = {".png", ".tif", ".bmp", ".heic"};
        Random random = new Random(8);
        for (int round = 0; round < 2000; round++) {
            List<String> sources = Stream.generate(() ->
                            "a" + parts[random.nextInt(7)] + parts[random.nextInt(7)] + endings[random.nextInt(4)])
                    .limit(6)
                    .distinct()
                    .toList();
            ResultNames names = new ResultNames(ResultNames.clashes(sources), ImageFormat.BMP);
            List<String> results = new ArrayList<>();
            for (String source : sources) {
                for (int page = 0; page < (source.endsWith(".tif") ? 3 : 1); page++) {
                    results.add(names.of(source, page));
                }
            }
            assertThat(results).as("%s", sources).doesNotHaveDuplicates();
        }
    }
}
