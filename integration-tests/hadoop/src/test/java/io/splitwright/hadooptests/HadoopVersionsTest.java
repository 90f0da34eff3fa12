package io.splitwright.hadooptests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.sales.EveryLayout;
import io.splitwright.sales.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same runtime jar and the same generated classes, on each Hadoop, with nothing else on the class path. */
class HadoopVersionsTest {
    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @CsvSource({
        "3.3.6, shaded",
        "3.3.6, unshaded",
        "3.4.3, shaded",
        "3.4.3, unshaded",
        "3.5.0, shaded",
        "3.5.0, unshaded"
    })
    void oneBuildRunsEveryLayout(String version, String jars, @TempDir Path scratch) throws Exception {
        String hadoop = Files.readString(Path.of("target/it/classpaths/target", version + "-" + jars + ".classpath"));
        assertThat(hadoop.contains("hadoop-client-api")).isEqualTo(jars.equals("shaded"));
        assertThat(hadoop.contains("hadoop-common")).isEqualTo(jars.equals("unshaded"));

        String output = Java.run(
                        scratch,
                        List.of(Java.SALES_JAR, Java.runtimeJar(), hadoop),
                        List.of(EveryLayout.class.getName(), scratch.toString()))
                .exitsWith(0);

        for (Layout layout : Layout.values()) {
            assertThat(output).contains(layout + " is right on Hadoop " + version);
        }
    }
}
