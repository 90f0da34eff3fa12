package io.splitwright.processor.model;

import io.splitwright.processor.diagnostic.Site;
import java.util.List;

/**
 * One record of a sealed interface, and the tags that choose it. It has none if it stands for all others.
 *
 * @param site where they are declared
 */
public record Tagged(Declaration record, List<String> texts, List<Long> numbers, Site site) {
    public String name() {
        return record.name().simpleName();
    }

    public boolean isOtherwise() {
        return texts.isEmpty() && numbers.isEmpty();
    }
}
