package io.splitwright.runtime.hadoop.commit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClashCheckTest {
    @Test
    void agreesWithComparingEveryPair() throws IOException {
        Random random = new Random(7);
        int clashes = 0;
        for (int round = 0; round < 2000; round++) {
            NameList list = new NameList("task");
            ClashCheck check = new ClashCheck(list, "out");
            List<String> taken = new ArrayList<>();
            for (int i = 0; i < 12; i++) {
                String name = Stream.generate(
                                () -> List.of("a", "aa", "a.", "é", "😀").get(random.nextInt(5)))
                        .limit(1 + random.nextInt(4))
                        .collect(joining("/"));
                if (taken.stream().anyMatch(old -> (old + "/").startsWith(name + "/") || name.startsWith(old + "/"))) {
                    assertThatThrownBy(() -> check.add(name, "task")).hasMessageContaining('"' + name + '"');
                    clashes++;
                } else {
                    check.add(name, "task");
                    list.add(name);
                    taken.add(name);
                }
            }
        }
        assertThat(clashes).isBetween(2000, 22_000);
    }

    @Test
    void millionsOfNamesAreWalkedAgainOnlyForAClash() throws IOException {
        int[] walks = {0};
        PathNames names = visitor -> {
            walks[0]++;
            for (int i = 0; i < 3_000_000; i++) {
                visitor.visit("photos/" + i / 1000 + "/IMG_" + i + ".jpg", "task");
            }
        };
        ClashCheck check = new ClashCheck(names, "out");
        names.forEach(check::add);
        assertThat(walks).containsExactly(1);

        assertThatThrownBy(() -> check.add("photos/2999", "other")).hasMessageContaining("photos/2999/IMG_2999000.jpg");
    }
}
