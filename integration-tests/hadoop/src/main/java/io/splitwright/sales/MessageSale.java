package io.splitwright.sales;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;

/** A message whose terminator overlaps itself. */
@FramedInput(terminator = "||")
@OnBadRecord(OnBadRecord.Action.SKIP)
public record MessageSale(@Content String text) {
    public MessageSale {
        Serial.refuseNegative(Serial.idIn(text));
    }

    /** Sorts by id. */
    @FormatJob
    static class Sort {
        @MapStep
        MessageSale keep(MessageSale sale) {
            return sale;
        }

        @GroupBy
        Serial serial(MessageSale sale) {
            return new Serial(Serial.idIn(sale.text()));
        }

        @ReduceStep
        Iterable<MessageSale> emit(Serial serial, Iterable<MessageSale> sales) {
            return sales;
        }
    }
}
