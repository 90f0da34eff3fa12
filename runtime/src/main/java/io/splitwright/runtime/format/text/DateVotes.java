package io.splitwright.runtime.format.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the dates of one column show of their order. */
final class DateVotes {
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)[-/., ] *(\\d\\d?)[-/., ] *\\d{4}");

    private final Votes<DateOrder> votes = new Votes<>();
    private boolean sawAny;
    private boolean sawAmbiguous;
    private boolean sawDotted;

    void add(PlainText text) {
        sawAny = true;
        Matcher date = text.isDigit(2) && text.isDigit(1) ? null : YEAR_LAST.matcher(text);
        if (date != null && date.lookingAt()) {
            boolean firstIsDay = Integer.parseInt(date.group(1)) > 12;
            boolean secondIsDay = Integer.parseInt(date.group(2)) > 12;
            if (firstIsDay == secondIsDay) {
                sawAmbiguous = true;
            } else {
                votes.add(firstIsDay ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
                sawDotted |= secondIsDay && text.charAt(date.end(1)) == '.';
            }
        }
    }

    boolean wantsMore() {
        return votes.winner().isEmpty() && (sawAmbiguous || !sawAny);
    }

    DateOrder settle() {
        DateOrder order = votes.winner().orElse(DateOrder.UNSETTLED);
        return order == DateOrder.MONTH_FIRST && !sawDotted ? DateOrder.MONTH_FIRST_UNLESS_DOTTED : order;
    }
}
