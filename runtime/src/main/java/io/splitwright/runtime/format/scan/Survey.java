package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.format.text.Conventions;
import java.io.IOException;
import java.util.Optional;

/** Settles what a file's first records show of all the others. */
public interface Survey {
    /** Takes a framed record. It may throw for a bad one. */
    void see(Window record) throws IOException;

    /** Whether further records could settle something that these have not. */
    boolean wantsMore();

    void settle();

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
                });
    }

    /** Looks at a framed record. */
    interface Sight {
        void of(Window record) throws IOException;
    }
}
