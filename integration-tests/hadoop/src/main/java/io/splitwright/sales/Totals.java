package io.splitwright.sales;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import java.math.BigDecimal;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Adds up the sales of each thousand ids, by region and city. */
@FormatJob
class Totals {
    @Shuffled
    record Market(Region region, String city, long thousand) {}

    @DelimitedInput
    record Total(Region region, String city, long thousand, int sales, BigDecimal sum) {}

    private final Crash crash;

    Totals(Configuration conf) {
        crash = new Crash(conf);
    }

    @MapStep
    CsvSale keep(CsvSale sale) {
        crash.step();
        return sale;
    }

    @GroupBy
    Market market(CsvSale sale) {
        return new Market(sale.region(), sale.city(), sale.id() / 1000);
    }

    @ReduceStep
    Total add(Market market, List<CsvSale> sales) {
        crash.step();
        BigDecimal sum = sales.stream().map(CsvSale::price).reduce(BigDecimal.ZERO, BigDecimal::add);
        return new Total(market.region(), market.city(), market.thousand(), sales.size(), sum);
    }
}
