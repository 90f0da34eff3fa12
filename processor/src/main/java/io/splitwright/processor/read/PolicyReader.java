package io.splitwright.processor.read;

import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Policies;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.TypeElement;

/** Reads {@code @SplitPolicy}, {@code @OnBadRecord}, and the listing attributes that every layout has. */
public final class PolicyReader {
    private PolicyReader() {}

    /** Reads a record's policies; {@code whyNeverCut} is given where its layout rules out {@code SPLIT}. */
    public static Policies read(TypeElement record, Attributes layout, Optional<String> whyNeverCut, Context context) {
        Optional<Attributes> split = Attributes.find(record, SplitPolicy.class);
        Policies policies = new Policies(
                Values.globs(layout, "include", context),
                layout.bool("recursive"),
                split.map(each -> each.constant("mode", SplitPolicy.Mode.class)).orElse(SplitPolicy.Mode.AUTO),
                split.map(each -> Values.size(each, "minSize", context)).orElse(OptionalLong.empty()),
                split.map(each -> Values.size(each, "maxSize", context)).orElse(OptionalLong.empty()),
                split.map(each -> each.number("slop").doubleValue()).orElse(Policies.DEFAULT_SLOP),
                split.map(each -> each.bool("pack")).orElse(true),
                maxShare(record, context));
        split.ifPresent(each -> check(policies, each, whyNeverCut, context));
        return policies;
    }

    /** The share of bad records that may be skipped, if any may. */
    public static Optional<Double> maxShare(TypeElement record, Context context) {
        return Attributes.find(record, OnBadRecord.class).flatMap(onBadRecord -> {
            double share = onBadRecord.number("maxShare").doubleValue();
            if (!(share >= 0 && share <= 1)) {
                context.error(onBadRecord.site("maxShare"), Problem.BAD_SHARE, share);
            }
            boolean skips = onBadRecord.constant("value", OnBadRecord.Action.class) == OnBadRecord.Action.SKIP;
            return skips ? Optional.of(share) : Optional.empty();
        });
    }

    private static void check(Policies policies, Attributes split, Optional<String> whyNeverCut, Context context) {
        if (policies.minSize().orElse(0) > policies.maxSize().orElse(Long.MAX_VALUE)) {
            context.error(
                    split.site("minSize"), Problem.MIN_ABOVE_MAX, split.string("minSize"), split.string("maxSize"));
        }
        if (!Double.isFinite(policies.slop()) || policies.slop() < 1) {
            context.error(split.site("slop"), Problem.SLOP_BELOW_ONE, policies.slop());
        }
        if (policies.mode() == SplitPolicy.Mode.SPLIT) {
            whyNeverCut.ifPresent(why -> context.error(split.site("mode"), Problem.CANNOT_SPLIT, why));
        }
    }
}
