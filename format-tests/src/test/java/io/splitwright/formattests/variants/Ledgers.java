package io.splitwright.formattests.variants;

import io.splitwright.formattests.variants.Ledger.Batch;
import io.splitwright.formattests.variants.Ledger.Entry;
import io.splitwright.formattests.variants.Ledger.Filler;
import io.splitwright.formattests.variants.Ledger.Head;
import io.splitwright.formattests.variants.Ledger.Other;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

final class Ledgers {
    private Ledgers() {}

    static List<Ledger> seeded(int count, int batchEvery) {
        Random random = new Random(count);
        Head head = new Head("Bank");
        Batch batch = new Batch(Optional.of(head), 0);
        List<Ledger> all = new ArrayList<>(List.of(head, batch));
        while (all.size() < count) {
            if (random.nextInt(batchEvery) == 0) {
                batch = new Batch(Optional.of(head), random.nextInt(999));
                all.add(batch);
            }
            all.add(
                    switch (random.nextInt(9)) {
                        case 0 -> new Filler("DDDDDDD");
                        case 1 -> new Other("é note");
                        default ->
                            new Entry(
                                    batch,
                                    random.nextBoolean() ? 'C' : 'D',
                                    BigDecimal.valueOf(random.nextInt(99_999), 2));
                    });
        }
        return all;
    }
}
