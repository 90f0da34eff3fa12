package io.splitwright.image;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.ObjIntConsumer;

/** Filters down the columns of an image as its rows arrive, holding only the rows under way. */
final class LanczosRows {
    private final Taps[] rows;
    private final ObjIntConsumer<float[]> sink;
    /** The weighted sums for the target's rows from {@link #finished} on. */
    private final Deque<float[]> underWay = new ArrayDeque<>();

    private final Deque<float[]> spare = new ArrayDeque<>();
    private int finished;

    /** The sink is lent each of the target's rows, still as wide as the source, with its number. */
    LanczosRows(Taps[] rows, ObjIntConsumer<float[]> sink) {
        this.rows = rows;
        this.sink = sink;
    }

    /** Takes the next row, or row 0 to start again. */
    void accept(int y, float[] samples) {
        if (y == 0) {
            finished = 0;
        }
        while (finished + underWay.size() < rows.length && rows[finished + underWay.size()].first <= y) {
            underWay.addLast(spare.isEmpty() ? new float[samples.length] : spare.pop());
        }
        int row = finished;
        for (float[] sums : underWay) {
            Taps taps = rows[row++];
            add(samples, taps.weights[y - taps.first], sums);
        }
        while (!underWay.isEmpty() && rows[finished].last() == y) {
            float[] sums = underWay.removeFirst();
            sink.accept(sums, finished++);
            Arrays.fill(sums, 0);
            spare.push(sums);
        }
    }

    private static void add(float[] samples, float weight, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += samples[i] * weight;
        }
    }
}
