package io.splitwright.sales;

import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Width;

/** A line of fixed width in characters, but not in bytes. */
@FixedWidthInput
@OnBadRecord(OnBadRecord.Action.SKIP)
public record CardSale(
        @Width(8) long id, @Width(12) String city, @Width(6) Region region) {
    public CardSale {
        Serial.refuseNegative(id);
    }

    /** Sorts by id. */
    @FormatJob
    static class Sort {
        @MapStep
        CardSale keep(CardSale sale) {
            return sale;
        }

        @GroupBy
        Serial serial(CardSale sale) {
            return new Serial(sale.id());
        }

        @ReduceStep
        Iterable<CardSale> emit(Serial serial, Iterable<CardSale> sales) {
            return sales;
        }
    }
}
