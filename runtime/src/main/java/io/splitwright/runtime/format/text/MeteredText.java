package io.splitwright.runtime.format.text;

/** Counts a matcher's looks at a text, which is the only hold that there is on its backtracking. */
public final class MeteredText implements CharSequence {
    private static final int STEPS_PER_CHARACTER = 1000;

    /** The end of a sentence that says on what a pattern took too many steps. */
    public static final String ADVICE = " (the limit is " + STEPS_PER_CHARACTER
            + " for each character). Let it match in one way only, as with ([^,]*,){8} for (.*,){8}";

    private String text = "";
    private long stepsLeft;

    /** Takes another text, with an allowance of its own. */
    public MeteredText reset(String next) {
        text = next;
        stepsLeft = STEPS_PER_CHARACTER * (next.length() + 1L);
        return this;
    }

    @Override
    public char charAt(int index) {
        if (--stepsLeft < 0) {
            throw new OutOfSteps();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return text.substring(from, to);
    }

    @Override
    public String toString() {
        return text;
    }

    /** Ends a match that has used up its allowance. */
    public static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private OutOfSteps() {}
    }
}
