package io.splitwright.processor.layout;

import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;

/** The checks of layouts whose record is one {@code @Content} and facts about its file. */
public final class ContentChecks {
    private ContentChecks() {}

    /** Reports a missing {@code @Content}, and each component that has no role. */
    public static void requireContentOnly(Declaration record, Attributes layout, Context context) {
        if (record.find(Role.CONTENT).isEmpty()) {
            context.error(layout.site(), Problem.NO_CONTENT, record.name().simpleName());
        }
        record.withRole(Role.FIELD).forEach(each -> context.error(each.site(), Problem.NO_ROLE, each.name()));
    }
}
