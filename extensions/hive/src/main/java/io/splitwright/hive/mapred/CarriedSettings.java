package io.splitwright.hive.mapred;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Our settings as one text, to take them where a configuration does not go. */
public final class CarriedSettings {
    public static final String PREFIX = "splitwright.";

    private CarriedSettings() {}

    /** Those that a configuration has, by their full names. */
    public static Map<String, String> of(Configuration conf) {
        Map<String, String> settings = new TreeMap<>();
        conf.getPropsWithPrefix(PREFIX).forEach((name, value) -> settings.put(PREFIX + name, value));
        return settings;
    }

    public static String encode(Map<String, String> settings) {
        StringJoiner text = new StringJoiner("&");
        settings.forEach(
                (name, value) -> text.add(URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8)));
        return text.toString();
    }

    public static Map<String, String> decode(String text) {
        return Stream.of(text.split("&"))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(
                        pair -> URLDecoder.decode(pair[0], UTF_8), pair -> URLDecoder.decode(pair[1], UTF_8)));
    }
}
