package io.splitwright.formattests.splitting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.splitwright.runtime.format.listing.Glob;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            *.jpg a/B.JPG a.jpg/b
            ä?.png Ä😀.png ä.png
            a/*.png a/b.png a/b/c.png
            a/**.png a/b/c.png b/a/c.png
            **/raw/* raw/a draw/a
            a/**/b a/b a/xb
            a/b?c a/b-c a/b/c
            [a-c]x Bx dx
            [!a]x bx Ax
            d/a[!x]b d/a.b d/a/b
            [a-]x -x bx
            [a&&b] & c
            *.{jp{,e}g,png} a.jpeg a.jp
            a,b a,b a
            \\[1\\].png [1].png 1.png
            a+(b).c a+(b).c aab.c
            """)
    void matches(String glob, String match, String other) {
        assertThat(Glob.compile(glob).matches(match)).isTrue();
        assertThat(Glob.compile(glob).matches(other)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''|empty
            [a|not closed
            a[|not closed
            [a-|not closed
            []|no character
            [z-a]|backwards
            {a,b|not closed
            a}|no {
            a\\|backslash
            /a|below the input
            a/|ends in /
            """)
    void refuses(String glob, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Glob.compile(glob))
                .withMessageContaining(cause);
    }
}
