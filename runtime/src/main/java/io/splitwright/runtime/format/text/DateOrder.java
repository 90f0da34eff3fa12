package io.splitwright.runtime.format.text;

/** Whether a column's dates, where the year comes last, start with the day or the month. */
enum DateOrder {
    UNSETTLED,
    DAY_FIRST,
    MONTH_FIRST,
    /** Shown only by dates without dots. Those with dots nearly always start with the day, so they stay ambiguous. */
    MONTH_FIRST_UNLESS_DOTTED
}
