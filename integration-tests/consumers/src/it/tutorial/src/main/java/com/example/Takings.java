package com.example;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import java.math.BigDecimal;
import java.util.Optional;

@FormatJob
class Takings {
    @MapStep
    Optional<Stay> dropDriveThroughs(Stay stay) {
        return stay.minutes() < 5 ? Optional.empty() : Optional.of(stay);
    }

    @GroupBy
    String garage(Stay stay) {
        return stay.garage();
    }

    @ReduceStep
    Total add(String garage, Iterable<Stay> stays) {
        int count = 0;
        BigDecimal paid = BigDecimal.ZERO;
        for (Stay stay : stays) {
            count++;
            paid = paid.add(stay.paid());
        }
        return new Total(garage, count, paid);
    }
}
