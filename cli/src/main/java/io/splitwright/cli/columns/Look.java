package io.splitwright.cli.columns;

import java.util.regex.Pattern;

/** What one cell seems to be at a glance. It tells headings from data, and decides no type. */
public enum Look {
    ABSENT,
    NUMBER,
    TIME,
    TRUTH,
    TEXT;

    private static final String MONTH = "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
    private static final String DAY =
            "\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}|\\d{4}[-/]\\d\\d?[-/]\\d|\\d{4}-[01]\\d|\\d\\d?[- /]?" + MONTH
                    + "[- /,]*\\d{2,4}|" + MONTH + "[- ]\\d{1,4}(,? \\d{4})?";
    private static final String CLOCK =
            "\\d\\d?:\\d\\d(:\\d\\d([.,]\\d+)?)?( ?(?i:[ap]m))?( ?[A-Z]{1,4})?( ?[-+]\\d[\\d:]*)?";
    private static final Pattern A_TIME =
            Pattern.compile("(\\p{L}{3,9},? )?(" + DAY + ")(,?[T: ]" + CLOCK + ")?|" + CLOCK);
    private static final Pattern A_NUMBER = Pattern.compile(
            "[-+(\u2212]?\\p{Sc}? ?-?[.,]?\\d[\\d.,'\u2019\\h]*([eE][-+]?\\d+)?[%\\p{Sc}]?[-)]?|[-+]?(?i:inf|infinity)");

    /** Judges a cell as its file has it. */
    public static Look of(String cell) {
        String text = strip(cell);
        if (text.isEmpty() || NullWords.isOne(text)) {
            return ABSENT;
        } else if (text.length() > 60) {
            return TEXT;
        } else if (A_TIME.matcher(text).matches()) {
            return TIME;
        } else if (A_NUMBER.matcher(text).matches()) {
            return NUMBER;
        }
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") ? TRUTH : TEXT;
    }

    /** Whether it is a value, and no text. */
    public boolean isTyped() {
        return this != ABSENT && this != TEXT;
    }

    /** Takes off what the runtime ignores around a value. */
    static String strip(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && " \t\r\n".indexOf(cell.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && " \t\r\n".indexOf(cell.charAt(to - 1)) >= 0) {
            to--;
        }
        return cell.substring(from, to);
    }
}
