package io.splitwright.spark;

import org.apache.spark.sql.types.DataType;

/** The error for a DataFrame's column that is of another kind than its component. */
final class Mismatch {
    private Mismatch() {}

    static IllegalArgumentException of(String name, DataType actual, DataType wanted) {
        return new IllegalArgumentException("Column " + name + " is " + actual.simpleString()
                + ", but the record needs " + wanted.simpleString() + ". Cast the column first.");
    }
}
