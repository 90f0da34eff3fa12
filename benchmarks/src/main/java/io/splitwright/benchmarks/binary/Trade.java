package io.splitwright.benchmarks.binary;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Width;
import java.math.BigDecimal;

/** A trade: 48 bytes with padded text and a decimal. */
@BinaryInput
record Trade(
        long id,
        long time,
        @Width(12) String symbol,
        int quantity,
        @Width(8) @ImpliedDecimals(4) BigDecimal price,
        long account) {
    static final int SIZE = 48;

    long checksum() {
        return id + time + symbol.length() + symbol.charAt(0) + quantity + price.signum() + price.precision() + account;
    }
}
