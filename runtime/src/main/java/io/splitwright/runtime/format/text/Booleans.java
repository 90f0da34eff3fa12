package io.splitwright.runtime.format.text;

import java.util.List;

/** The spellings of true and false. */
final class Booleans {
    private static final List<String> TRUE = List.of("true", "t", "yes", "y", "1", "on");
    private static final List<String> FALSE = List.of("false", "f", "no", "n", "0", "off");

    /** The first four bytes of "true" and "false", by the last bit of their length. */
    private static final int[] STARTS = {0x65757274, 0x736c6166};

    private Booleans() {}

    static boolean parse(TextField field) {
        byte[] bytes = field.bytes;
        int length = field.end - field.start;
        if (length >>> 1 == 2) {
            int word = Words.intAt(bytes, field.start) | 0x20202020;
            int last = bytes[field.end - 1] | 0x20;
            // No branch on the value, which the processor could not predict.
            if (word == STARTS[length & 1] && last == 'e') {
                return (length & 1) == 0;
            }
        }
        PlainText text = field.plain();
        for (int i = 0; i < TRUE.size(); i++) {
            if (text.is(0, TRUE.get(i))) {
                return true;
            }
            if (text.is(0, FALSE.get(i))) {
                return false;
            }
        }
        throw field.bad("is not one of " + TRUE + " or " + FALSE + "; read other spellings with @ConvertedBy");
    }
}
