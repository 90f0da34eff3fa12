package io.splitwright.runtime.format.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the dates of one column show of their order. */
final class DateVotes {
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)[-/., ] *(\\d\\d?)[-/., ] *\\d{4}");

    private final Votes<DateOrder> votes = new Votes<>();
    private boolean sawAny;
    private boolean sawAmbiguous;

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
            }
        }
    }

    boolean wantsMore() {
        return votes.winner().isEmpty() && (sawAmbiguous || !sawAny);
    }

    DateOrder settle() {
        return votes.winner().orElse(DateOrder.UNSETTLED);
    }
}
