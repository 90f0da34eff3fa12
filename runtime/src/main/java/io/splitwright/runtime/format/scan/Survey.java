package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.format.text.Conventions;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Settles what a file's first records show of all the others. */
public interface Survey {
    /** Takes a framed record. It may throw for a bad one. */
    void see(Window record) throws IOException;

    /** Whether further records could settle something that these have not. */
    boolean wantsMore();

    void settle();

    /** The columns, by the name of their record type where there are several. */
    Map<String, Conventions> conventions();

    /** What has been settled, in words that {@link #adopt} takes. */
    default Map<String, String> spellings() {
        Map<String, String> spellings = new TreeMap<>();
        conventions().forEach((scope, columns) -> columns.describe(scope, spellings));
        return spellings;
    }

    /** Lets what another reader has settled for the same file overrule what this has. */
    default void adopt(Map<String, String> spellings) {
        conventions().forEach((scope, columns) -> columns.adopt(scope, spellings));
    }

    /** The survey of the columns in {@code conventions}, or none if it has none. {@code see} shows them a record. */
    static Optional<Survey> of(Conventions conventions, Sight see) {
        return conventions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Survey() {
                    @Override
                    public void see(Window record) throws IOException {
                        see.of(record);
                    }

                    @Override
                    public boolean wantsMore() {
                        return conventions.wantsMore();
                    }

                    @Override
                    public void settle() {
                        conventions.settle();
                    }

                    @Override
                    public Map<String, Conventions> conventions() {
                        return Map.of("", conventions);
                    }
                });
    }

    /** Looks at a framed record. */
    interface Sight {
        void of(Window record) throws IOException;
    }
}
