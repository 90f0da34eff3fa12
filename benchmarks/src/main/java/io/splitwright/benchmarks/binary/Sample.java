package io.splitwright.benchmarks.binary;

import io.splitwright.annotations.BinaryInput;

/** A sensor's reading: 32 bytes of numbers. */
@BinaryInput
record Sample(long sensor, long time, int status, float temperature, double value) {
    static final int SIZE = 32;

    long checksum() {
        return sensor + time + status + Float.floatToRawIntBits(temperature) + Double.doubleToRawLongBits(value);
    }
}
