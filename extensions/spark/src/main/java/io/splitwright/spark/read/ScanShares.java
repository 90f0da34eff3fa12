package io.splitwright.spark.read;

import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.BadShare;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.reject.PieceRejects;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import org.apache.spark.SparkEnv;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpoint;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import org.apache.spark.util.RpcUtils;
import org.jspecify.annotations.Nullable;
import scala.PartialFunction;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/**
 * Judges the share of bad records in a whole scan, on the driver. Each piece reports at its end and waits for the answer,
 * so the last one can fail the query. An accumulator would arrive too late for that.
 */
final class ScanShares implements RpcEndpoint {
    private static final String NAME = "splitwright-shares-" + UUID.randomUUID();
    private static final String PASSES = "";

    /** A tally goes when no plan holds its scan's id any more. */
    private static final Map<String, Tally> TALLIES = new WeakHashMap<>();

    private static @Nullable RpcEnv listening;

    private final RpcEnv environment;

    /** Names a scan to the driver. */
    record Scan(String endpoint, String id) implements Serializable {}

    private static final class Tally {
        final BadShare share;
        final Set<String> pieces = new HashSet<>();
        long unreported;
        long bad;
        long records;
        String example = "";

        Tally(BadShare share) {
            this.share = share;
        }
    }

    private ScanShares(RpcEnv environment) {
        this.environment = environment;
    }

    static synchronized Scan begin(SourceOptions options) {
        RpcEnv environment = SparkEnv.get().rpcEnv();
        if (listening != environment) {
            environment.setupEndpoint(NAME, new ScanShares(environment));
            listening = environment;
        }
        double most = BadRecords.MAX_SHARE.get(
                new HadoopSettings(options.conf()),
                options.format().badRecordPolicy().maxShare());
        Scan scan = new Scan(NAME, UUID.randomUUID().toString());
        TALLIES.put(scan.id(), new Tally(new BadShare(most)));
        return scan;
    }

    /** Adds a file to those that the verdict waits for. */
    static synchronized void expect(Scan scan, long length) {
        Objects.requireNonNull(TALLIES.get(scan.id())).unreported += weight(length);
    }

    private static long weight(long length) {
        return Math.max(1, length);
    }

    static RpcEndpointRef driver(Scan scan) {
        return RpcUtils.makeDriverRef(
                scan.endpoint(), SparkEnv.get().conf(), SparkEnv.get().rpcEnv());
    }

    /** For a piece that has been read to its end. It throws if that was the last, and too many records are bad. */
    static void report(RpcEndpointRef driver, Scan scan, Piece piece, PieceRejects.Count count) throws IOException {
        // Only classes of the JDK, as the driver's RPC does not see those of --jars.
        Object[] message = {
            scan.id(),
            piece.start() + " " + piece.location(),
            piece.length(),
            count.bad(),
            count.records(),
            count.example()
        };
        String verdict = driver.askSync(message, ClassTag.<String>apply(String.class));
        if (!verdict.equals(PASSES)) {
            throw new IOException(verdict);
        }
    }

    private static synchronized String enter(String scan, String piece, long length, PieceRejects.Count count) {
        Tally tally = TALLIES.get(scan);
        if (tally == null) {
            return PASSES;
        }
        if (tally.pieces.add(piece)) {
            tally.unreported -= weight(length);
            tally.bad += count.bad();
            tally.records += count.records();
            tally.example = tally.example.isEmpty() ? count.example() : tally.example;
        }
        return tally.unreported == 0 && tally.share.isExceededBy(tally.bad, tally.records)
                ? BadRecords.tooMany(tally.bad + " of the query's " + tally.records, tally.share, tally.example)
                : PASSES;
    }

    @Override
    public RpcEnv rpcEnv() {
        return environment;
    }

    @Override
    public PartialFunction<Object, BoxedUnit> receiveAndReply(RpcCallContext context) {
        return Scalas.total(received -> {
            Object[] message = (Object[]) received;
            context.reply(enter(
                    (String) message[0],
                    (String) message[1],
                    (Long) message[2],
                    new PieceRejects.Count((Long) message[3], (Long) message[4], (String) message[5])));
            return BoxedUnit.UNIT;
        });
    }
}
