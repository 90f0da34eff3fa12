package io.splitwright.runtime.hadoop.job;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * The records that share a key. Hadoop streams them, so they can be walked once.
 *
 * @param <T> the record type
 */
public final class Group<T> implements Iterable<T> {
    private final Iterator<?> values;
    private final Function<Object, T> unwrap;
    private boolean walked;

    Group(Iterator<?> values, Function<Object, T> unwrap) {
        this.values = values;
        this.unwrap = unwrap;
    }

    @Override
    public Iterator<T> iterator() {
        if (walked) {
            throw new IllegalStateException(
                    "A group can be walked only once. Let the @ReduceStep take a List to get the group in memory.");
        }
        walked = true;
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return values.hasNext();
            }

            @Override
            public T next() {
                return unwrap.apply(values.next());
            }
        };
    }

    public List<T> toList() {
        List<T> records = new ArrayList<>();
        forEach(records::add);
        return records;
    }
}
