package io.splitwright.formattests.plain;

import io.splitwright.annotations.DelimitedInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

@DelimitedInput
record Trip(long id, String note, BigDecimal fare) {
    /** Notes that look like rows, and so mislead a reader that starts at a cut. */
    static List<Trip> seeded(int count) {
        Random random = new Random(count);
        List<String> notes = List.of("plain", "two\nlines", "7,x,1.5\n8,y,2.5", "\"", "写真,\r\n");
        return IntStream.range(0, count)
                .mapToObj(id -> new Trip(
                        id, notes.get(random.nextInt(notes.size())), BigDecimal.valueOf(random.nextInt(9999), 2)))
                .toList();
    }
}
