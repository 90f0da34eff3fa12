package io.splitwright.processor.read;

import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.When;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Tagged;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the {@code @When} and {@code @Otherwise} of a sealed interface's records. */
public record TagReader(String sealed, Context context) {
    public List<Tagged> read(List<Declaration> variants) {
        List<Tagged> all = new ArrayList<>();
        boolean hasOtherwise = false;
        for (Declaration variant : variants) {
            Optional<Attributes> when = Attributes.find(variant.element(), When.class);
            Optional<Attributes> otherwise = Attributes.find(variant.element(), Otherwise.class);
            Tagged tagged = new Tagged(
                    variant,
                    when.map(each -> each.list("value", String.class)).orElse(List.of()),
                    when.map(each -> each.list("number", Number.class)).orElse(List.of()).stream()
                            .map(Number::longValue)
                            .toList(),
                    when.or(() -> otherwise).map(Attributes::site).orElse(Site.of(variant.element())));
            if (otherwise.isEmpty() && tagged.isOtherwise()) {
                refuse(tagged, "no tag chooses it");
            } else if (otherwise.isPresent() && (when.isPresent() || hasOtherwise)) {
                refuse(tagged, hasOtherwise ? "an earlier one has @Otherwise" : "it has both @When and @Otherwise");
            }
            hasOtherwise |= otherwise.isPresent();
            all.add(tagged);
        }
        return all;
    }

    /** Reports each tag that stands twice. {@code spellings} gives a record's tags in a form that can be compared. */
    public void requireDistinct(List<Tagged> all, Function<Tagged, List<String>> spellings) {
        Map<String, Tagged> owners = new HashMap<>();
        for (Tagged variant : all) {
            for (String tag : spellings.apply(variant)) {
                Tagged other = owners.putIfAbsent(tag, variant);
                if (other != null) {
                    refuse(variant, "it shares a tag with " + other.name());
                }
            }
        }
    }

    public void refuse(Tagged variant, String why) {
        context.error(variant.site(), Problem.BAD_VARIANT, variant.name(), sealed, why);
    }
}
