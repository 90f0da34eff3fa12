package io.splitwright.processor.binding.positions;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.Edited;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Precision;
import io.splitwright.runtime.format.binding.positions.EditedPicture;
import java.util.Optional;

/** The digits that a field of a set width has room for. */
public final class Precisions {
    private Precisions() {}

    /** None for a number that is spelled out, whose point may stand anywhere. */
    public static Optional<Precision> of(Component component, boolean isBinary) {
        Optional<Attributes> edited = component.annotation(Edited.class);
        if (edited.isPresent()) {
            EditedPicture picture =
                    new EditedPicture(edited.get().string("value"), edited.get().character("decimalMark"));
            return Optional.of(new Precision(picture.digits(), picture.scale()));
        }
        int width = component
                .annotation(Width.class)
                .map(each -> each.integer("value"))
                .orElse(0);
        int scale = component
                .annotation(ImpliedDecimals.class)
                .map(each -> each.integer("value"))
                .orElse(0);
        Optional<Attributes> zoned = component.annotation(Zoned.class);
        int digits;
        if (component.annotation(Packed.class).isPresent()) {
            digits = 2 * width
                    - (component.annotation(Packed.class).orElseThrow().bool("sign") ? 1 : 0);
        } else if (zoned.filter(each -> each.bool("point")).isPresent()) {
            digits = 0;
        } else if (zoned.isPresent()) {
            digits = width
                    - (zoned.get().constant("sign", Zoned.Sign.class).name().endsWith("SEPARATE") ? 1 : 0);
        } else if (isBinary && component.annotation(AsText.class).isEmpty()) {
            digits = (int) Math.ceil(
                    (8.0 * width - (component.annotation(Unsigned.class).isPresent() ? 0 : 1)) * Math.log10(2));
        } else {
            digits = scale != 0 ? width : 0;
        }
        return digits > 0
                ? Optional.of(
                        scale < 0 ? new Precision(digits - scale, 0) : new Precision(Math.max(digits, scale), scale))
                : Optional.empty();
    }
}
