package io.splitwright.runtime.format.text;

import java.util.List;

/** The spellings of true and false. */
final class Booleans {
    private static final List<String> TRUE = List.of("true", "t", "yes", "y", "1", "on");
    private static final List<String> FALSE = List.of("false", "f", "no", "n", "0", "off");

    private Booleans() {}

    static boolean parse(TextField field) {
        byte[] bytes = field.bytes;
        int length = field.end - field.start;
        if (length == 4 || length == 5) {
            int word = Words.intAt(bytes, field.start) | 0x20202020;
            int last = bytes[field.end - 1] | 0x20;
            // No branch on the value, which the processor could not predict.
            int expected = length == 4 ? 0x65757274 /* true */ : 0x736c6166 /* fals */;
            if (word == expected && last == 'e') {
                return length == 4;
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
