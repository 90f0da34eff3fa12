package io.splitwright.runtime.hadoop;

import io.splitwright.runtime.Settings;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** A job's configuration, as formats see it. */
public record HadoopSettings(Configuration conf) implements Settings {
    /** For a codec, a converter or a framing that takes a {@code Configuration}: the job's own, if there is a job. */
    public static Configuration configuration(Settings settings) {
        if (settings instanceof HadoopSettings hadoop) {
            return hadoop.conf;
        }
        Configuration conf = new Configuration();
        settings.asMap().forEach(conf::set);
        return conf;
    }

    @Override
    public Optional<String> get(String name) {
        return Optional.ofNullable(conf.get(name));
    }

    @Override
    public Map<String, String> asMap() {
        return conf.getPropsWithPrefix("");
    }
}
