package io.splitwright.sales;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import java.math.BigDecimal;

/** A row of a CSV. */
@DelimitedInput
@OnBadRecord(OnBadRecord.Action.SKIP)
public record CsvSale(long id, Region region, String city, BigDecimal price, String note) {
    public CsvSale {
        Serial.refuseNegative(id);
    }

    /** Sorts by id. */
    @FormatJob
    static class Sort {
        @MapStep
        CsvSale keep(CsvSale sale) {
            return sale;
        }

        @GroupBy
        Serial serial(CsvSale sale) {
            return new Serial(sale.id());
        }

        @ReduceStep
        Iterable<CsvSale> emit(Serial serial, Iterable<CsvSale> sales) {
            return sales;
        }
    }
}
