package io.splitwright.runtime.format.framing.markers;

import io.splitwright.runtime.format.FramingException;
import java.nio.charset.Charset;
import java.util.Arrays;

/** What the first line of a payload starts with. */
public interface Marker {
    /** Words that can follow "starts with". */
    String name();

    /** The most bytes of a line that {@link #starts} needs. */
    int reach();

    /** Tests a line. Before {@code limit} lie its end, the end of the file, or {@link #reach} of its bytes. */
    boolean starts(byte[] bytes, int from, int limit) throws FramingException;

    static Marker literal(String text, Charset charset) {
        byte[] expected = text.getBytes(charset);
        return new Marker() {
            @Override
            public String name() {
                return "\"" + text + "\"";
            }

            @Override
            public int reach() {
                return expected.length;
            }

            @Override
            public boolean starts(byte[] bytes, int from, int limit) {
                return Arrays.equals(
                        bytes, from, Math.min(limit, from + expected.length), expected, 0, expected.length);
            }
        };
    }
}
