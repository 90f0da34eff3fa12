package io.splitwright.benchmarks.cobrix;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.apache.spark.sql.SparkSession;

/** Takes the path of a file on each line of its input, and prints the hash of its cells as Cobrix reads them. */
public final class LedgerQuery {
    private static final String COPYBOOK = """
                   01 LEDGER.
                      05 KIND            PIC X.
                      05 ACCOUNT.
                         10 ID           PIC X(10).
                         10 NAME         PIC X(30).
                         10 CURRENCY     PIC X(3).
                         10 OPENED       PIC 9(8).
                         10 BALANCE      PIC S9(11)V99 COMP-3.
                         10 CEILING      PIC S9(9)V99 COMP-3.
                         10 RATE         PIC S9V9(4) COMP-3.
                      05 POSTING REDEFINES ACCOUNT.
                         10 ID           PIC X(10).
                         10 SERIAL       PIC S9(9) COMP-3.
                         10 BOOKED       PIC 9(8).
                         10 AMOUNT       PIC S9(9)V99 COMP-3.
                         10 FEE          PIC S9(5)V99 COMP-3.
                         10 TOTAL        PIC S9(11)V99 COMP-3.
                         10 TEXT         PIC X(20).
            """;

    private LedgerQuery() {}

    public static void main(String[] arguments) throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.sql.shuffle.partitions", 2)
                .getOrCreate()) {
            BufferedReader paths = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            for (String path = paths.readLine(); path != null; path = paths.readLine()) {
                System.out.println(hash(spark, path));
            }
        }
    }

    /** With the map of segments it decodes only the one that a record holds. Small splits keep both cores busy. */
    private static String hash(SparkSession spark, String path) {
        return spark.read()
                .format("cobol")
                .option("copybook_contents", COPYBOOK)
                .option("record_format", "V")
                .option("is_rdw_big_endian", true)
                .option("is_rdw_part_of_record_length", true)
                .option("ebcdic_code_page", "cp037")
                .option("segment_field", "KIND")
                .option("redefine_segment_id_map:0", "ACCOUNT => A")
                .option("redefine_segment_id_map:1", "POSTING => P")
                .option("input_split_size_mb", 16)
                .load(path)
                .select("ACCOUNT.*", "POSTING.*")
                .selectExpr("count(*)", "sum(hash(*))")
                .first()
                .toString();
    }
}
