package io.splitwright.runtime.format.binding.pattern;

import io.splitwright.runtime.format.text.DecimalMark;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a {@code @PatternInput} declares.
 *
 * @param groups the components' names, in their order
 * @param template the line to write, cut at each placeholder: text and names in turn. Empty if there is none
 */
public record LinePattern(
        Pattern pattern, List<String> groups, List<String> template, List<String> nullTexts, DecimalMark mark) {}
