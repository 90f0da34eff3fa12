package io.splitwright.benchmarks.csv;

import io.splitwright.annotations.DelimitedInput;

/** It has no date, as the JDK's slow parser of dates would make up most of each peer's time. */
@DelimitedInput
record Sale(long id, String city, String product, int quantity, double price, boolean paid, long timestamp) {
    static final String HEADER = "id,city,product,quantity,price,paid,timestamp";

    /** A number that depends on every field, and costs little beside parsing them. */
    long checksum() {
        long text =
                city.length() + city.charAt(0) * 31L + product.length() * 961L + product.charAt(product.length() - 1);
        return (id * 31 + text) * 31 + quantity + Double.doubleToRawLongBits(price) + (paid ? 7 : 0) + timestamp;
    }
}
