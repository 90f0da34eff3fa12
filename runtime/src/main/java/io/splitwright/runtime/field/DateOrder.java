package io.splitwright.runtime.field;

/** Whether a column's dates, where the year comes last, start with the day or the month. */
enum DateOrder {
    UNSETTLED,
    DAY_FIRST,
    MONTH_FIRST
}
