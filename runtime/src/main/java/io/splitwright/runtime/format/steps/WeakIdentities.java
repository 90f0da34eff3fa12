package io.splitwright.runtime.format.steps;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of objects by identity, which does not keep the records of a streamed group in memory. */
final class WeakIdentities {
    private final ReferenceQueue<Object> gone = new ReferenceQueue<>();
    private Set<Reference<?>> entries = new HashSet<>();

    /** Gives whether the object is new. */
    boolean add(Object object) {
        for (Reference<?> entry = gone.poll(); entry != null; entry = gone.poll()) {
            entries.remove(entry);
        }
        return entries.add(new Entry(object, gone));
    }

    void clear() {
        entries = new HashSet<>();
    }

    private static final class Entry extends WeakReference<Object> {
        private final int hash;

        Entry(Object object, ReferenceQueue<Object> gone) {
            super(object, gone);
            hash = System.identityHashCode(object);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other == this || (other instanceof Entry that && get() != null && that.refersTo(get()));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
