package io.splitwright.sales;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Width;

/** A record of 21 bytes, which divide no block. */
@BinaryInput
@OnBadRecord(OnBadRecord.Action.SKIP)
public record BinarySale(long id, int cents, @Width(9) String city) {
    public BinarySale {
        Serial.refuseNegative(id);
    }

    /** Sorts by id. */
    @FormatJob
    static class Sort {
        @MapStep
        BinarySale keep(BinarySale sale) {
            return sale;
        }

        @GroupBy
        Serial serial(BinarySale sale) {
            return new Serial(sale.id());
        }

        @ReduceStep
        Iterable<BinarySale> emit(Serial serial, Iterable<BinarySale> sales) {
            return sales;
        }
    }
}
