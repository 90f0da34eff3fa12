package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.store.InputStorage;
import java.io.IOException;

/** An engine that passes on to another whatever it does not override. */
public abstract class ForwardingEngine implements Engine {
    protected final Engine outer;

    protected ForwardingEngine(Engine outer) {
        this.outer = outer;
    }

    @Override
    public final Settings settings() {
        return outer.settings();
    }

    @Override
    public final Codecs codecs() {
        return outer.codecs();
    }

    @Override
    public InputStorage storage() {
        return outer.storage();
    }

    @Override
    public BadRecords badRecords() {
        return outer.badRecords();
    }

    @Override
    public void count(FormatCounter counter) {
        outer.count(counter);
    }

    @Override
    public final <C> C decode(ContentCodec<C> codec, byte[] bytes) throws IOException {
        return outer.decode(codec, bytes);
    }
}
