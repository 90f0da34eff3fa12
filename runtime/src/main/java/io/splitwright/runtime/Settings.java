package io.splitwright.runtime;

import java.util.Map;
import java.util.Optional;

/** The settings that a codec, a converter or a framing runs under, on any engine. Its constructor may take them. */
public interface Settings {
    Optional<String> get(String name);

    /** Every setting, by name. */
    Map<String, String> asMap();

    static Settings of(Map<String, String> values) {
        Map<String, String> copy = Map.copyOf(values);
        return new Settings() {
            @Override
            public Optional<String> get(String name) {
                return Optional.ofNullable(copy.get(name));
            }

            @Override
            public Map<String, String> asMap() {
                return copy;
            }
        };
    }
}
