package io.splitwright.cookbook.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsTest {
    @TempDir
    Path folder;

    private final Configuration conf = new Configuration();

    @BeforeEach
    void writeTrips() throws IOException {
        conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
        conf.setInt(MRJobConfig.NUM_REDUCES, 1);
        Files.writeString(folder.resolve("trips.csv"), """
                id,city,Fare (EUR),paid
                1,Oslo,10.50,2024-03-01
                2,Bern,7,2024-04-02
                3,Oslo,4,2024-03-31
                4,Lyon,9,
                5,Gent,-1,2024-03-01
                """);
    }

    @Test
    void monthlyRevenue() throws Exception {
        String[] arguments = {path("trips.csv").toString(), path("out").toString()};

        assertThat(ToolRunner.run(conf, new MonthlyRevenueDriver(), arguments)).isZero();

        assertThat(folder.resolve("out/part-r-00000.csv"))
                .hasContent("city,month,fares\nBern,2024-04,7\nOslo,2024-03,14.50");
        assertThat(RejectedRecord.readAll(conf, path("out/_rejected")))
                .extracting(RejectedRecord::reason)
                .containsExactly("the fare is negative");
    }

    @Test
    void dailyLoad() throws Exception {
        String[] arguments = {path("trips.csv").toString(), path("out").toString()};

        assertThat(ToolRunner.run(conf, new DailyLoadDriver(), arguments)).isZero();

        assertThat(folder.resolve("out/takings/day=2024-03-01/part-r-00000.csv"))
                .hasContent("city,trips,fares\nOslo,1,10.50");
        assertThat(folder.resolve("out/unpaid/part-m-00000.csv")).hasContent("id,city,Fare (EUR),paid\n4,Lyon,9,");
    }

    @Test
    void statements() throws Exception {
        Files.writeString(folder.resolve("c.csv"), "id,name\n7,Ann\n");
        Files.writeString(folder.resolve("p.csv"), "customer,day,amount\n7,2024-03-02,1\n7,2024-03-01,10\n");
        String[] arguments = {
            "customers=" + path("c.csv"),
            "payments=" + path("p.csv"),
            path("out").toString()
        };

        assertThat(ToolRunner.run(conf, new StatementsDriver(), arguments)).isZero();

        assertThat(folder.resolve("out/lines/part-r-00000.csv"))
                .hasContent("name,day,balance\nAnn,2024-03-01,10\nAnn,2024-03-02,11");
    }

    @Test
    void tripsByCity() throws Exception {
        assertThat(TripsByCity.create(conf, path("trips.csv"), path("out")).waitForCompletion(false))
                .isTrue();

        assertThat(Files.readAllLines(folder.resolve("out/part-r-00000.csv")))
                .map(line -> line.split(",", -1)[1])
                .containsExactly("city", "Bern", "Gent", "Lyon", "Oslo", "Oslo");
    }

    private org.apache.hadoop.fs.Path path(String name) {
        return new org.apache.hadoop.fs.Path(folder.resolve(name).toUri());
    }
}
