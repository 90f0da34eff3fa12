package io.splitwright.sales;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.WholeFileInput;

/** A whole file. */
@WholeFileInput(decompress = true)
@OnBadRecord(OnBadRecord.Action.SKIP)
public record FileSale(@FilePath String path, @Content String text) {
    public FileSale {
        Serial.refuseNegative(Serial.idIn(text));
    }

    /** Sorts by id. */
    @FormatJob
    static class Sort {
        @MapStep
        FileSale keep(FileSale sale) {
            return sale;
        }

        @GroupBy
        Serial serial(FileSale sale) {
            return new Serial(Serial.idIn(sale.text()));
        }

        @ReduceStep
        Iterable<FileSale> emit(Serial serial, Iterable<FileSale> sales) {
            return sales;
        }
    }
}
