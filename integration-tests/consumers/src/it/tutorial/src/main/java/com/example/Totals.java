package com.example;

import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import java.math.BigDecimal;

@FormatJob
class Totals {
    @DelimitedInput
    record Total(String garage, long count, BigDecimal paid) {}

    @MapStep
    Total one(Stay row) {
        return new Total(row.garage(), 1, row.paidEur());
    }

    @GroupBy
    String key(Total total) {
        return total.garage();
    }

    @CombineStep
    Total add(Total a, Total b) {
        return new Total(a.garage(), a.count() + b.count(), a.paid().add(b.paid()));
    }

    @ReduceStep
    Total finish(String key, Total total) {
        return total;
    }
}
