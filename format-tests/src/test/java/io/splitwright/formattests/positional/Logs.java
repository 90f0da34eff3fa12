package io.splitwright.formattests.positional;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.PatternInput;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records that are matched by a pattern. */
final class Logs {
    private Logs() {}

    @PatternInput(
            value = "(?<user>\\S+) \"(?<text>[^\"]*)\" (?<size>\\S+)(?: @(?<day>\\S*))?",
            template = "${user} \"${text}\" ${size} @${day}",
            nullText = "-",
            comment = "#",
            skipLines = 1)
    record Hit(@Nullable String user, String text, Optional<BigDecimal> size, Optional<LocalDate> day) {}

    @PatternInput("(?<text>(.*,){12}END|(?:a|b)*)")
    record Slow(String text) {}

    @PatternInput(value = "(?s)\\[(?<level>\\d)] (?<message>.*)", template = "[${level}] ${message}")
    record Event(int level, String message) {}

    @FramedInput(startMarker = "[")
    record Entry(@Content Event event) {}
}
