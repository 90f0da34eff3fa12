package io.splitwright.benchmarks.csv;

import io.splitwright.annotations.DelimitedInput;

/** It has no date, as the JDK's slow parser of dates would make up most of each peer's time. */
@DelimitedInput
record Sale(long id, String city, String product, int quantity, double price, boolean paid, long timestamp)
        implements Sold {
    static final String HEADER = "id,city,product,quantity,price,paid,timestamp";
}
