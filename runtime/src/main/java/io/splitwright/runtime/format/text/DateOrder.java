package io.splitwright.runtime.format.text;

/** Whether a column's dates, where the year comes last, start with the day or the month. */
enum DateOrder {
    UNSETTLED,
    DAY_FIRST,
    MONTH_FIRST
}
