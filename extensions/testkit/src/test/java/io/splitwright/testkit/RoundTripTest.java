package io.splitwright.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    private final RoundTrip<Object, Text> lines = RoundTrip.of(new TextOutputFormat<>(), new TextInputFormat());

    @Test
    void passesRecordsThatReadBackEqual() throws Exception {
        assertThat(lines.check(List.of(new Text("a"), new Text(""), new Text("a"))))
                .hasToString("3 records written and read back equal");
    }

    @Test
    void catchesALineBreakThatSplitsARecord() throws Exception {
        RoundTripReport report = lines.check(List.of(new Text("a"), new Text("a\nb")));

        assertThat(report.missing()).containsExactly("\"a\\nb\"");
        assertThat(report.unexpected()).containsExactly("\"a\"", "\"b\"");
        assertThatThrownBy(report::assertExact).hasMessageContaining("1 not read back, starting with \"a\\nb\"");
    }

    @Test
    void writesKeysAndComparesReusedWritablesByContent() throws Exception {
        Configuration conf = new Configuration();
        conf.set(MRJobConfig.OUTPUT_KEY_CLASS, IntWritable.class.getName());
        conf.set(MRJobConfig.OUTPUT_VALUE_CLASS, BytesWritable.class.getName());

        RoundTripReport report = RoundTrip.of(
                        new SequenceFileOutputFormat<IntWritable, BytesWritable>(),
                        new SequenceFileInputFormat<>(),
                        conf)
                .keyedBy(bytes -> new IntWritable(bytes.getLength()))
                .check(List.of(new BytesWritable(new byte[] {1, 2, 3}), new BytesWritable(new byte[] {4})));

        assertThat(report.isExact()).isTrue();
    }

    @Test
    void comparesDecimalsByValue() throws Exception {
        List<BigDecimal> values = List.of(new BigDecimal("1.5"));

        assertThat(RoundTrip.of(new TextOutputFormat<>(), Lines.of(line -> new BigDecimal(line + "0")))
                        .check(values)
                        .isExact())
                .isTrue();
        assertThat(RoundTrip.of(new TextOutputFormat<>(), Lines.of(line -> new BigDecimal(line + "1")))
                        .check(values)
                        .isExact())
                .isFalse();
    }

    @Test
    void reportsWhatCannotBeReadBack() {
        RoundTrip<Object, String> trip = RoundTrip.of(new TextOutputFormat<>(), Lines.of(line -> line.substring(5)));

        assertThatThrownBy(() -> trip.check(List.of("a"))).hasMessageContaining("cannot be read back");
    }
}
