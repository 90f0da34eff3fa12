package io.splitwright.sales;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import org.apache.hadoop.conf.Configuration;

/** Writes each file again, with no shuffle. */
@FormatJob
public class Refile {
    /** The one path to give every file. By default each keeps its own. */
    public static final String PATH = "sales.refile.path";

    private final Configuration conf;
    private final Crash crash;

    Refile(Configuration conf) {
        this.conf = conf;
        crash = new Crash(conf);
    }

    @MapStep
    FileSale refile(FileSale sale) {
        crash.step();
        return new FileSale(conf.get(PATH, sale.path()), sale.text());
    }
}
