package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

/** Running a test here also fetches what Surefire needs for the projects that the checks build offline. */
class TotalsTest {
    @Test
    void addsCountsAndTakings() {
        Totals.Total one = new Totals.Total("Harbour", 1, BigDecimal.TEN);

        assertEquals(new Totals.Total("Harbour", 2, new BigDecimal(20)), new Totals().add(one, one));
    }
}
