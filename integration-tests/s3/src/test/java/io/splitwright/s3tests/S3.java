package io.splitwright.s3tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.MultipartUpload;
import software.amazon.awssdk.services.s3.model.S3Object;

/** One S3Proxy for all tests, in a JVM of its own, and a client of it that is not Hadoop's. */
final class S3 {
    /** The streams of S3A: the default of Hadoop 3.5, and that of earlier ones. Each has a bucket of its name. */
    enum Stream {
        ANALYTICS("analytics"),
        CLASSIC("classic");

        final String bucket;

        Stream(String bucket) {
            this.bucket = bucket;
        }
    }

    private static final String KEY = "dummy";
    private static final Region REGION = Region.US_EAST_1;
    private static final S3 SERVER = new S3();

    private final AtomicInteger folders = new AtomicInteger();
    private final java.nio.file.Path scratch;
    private final String endpoint;
    private final S3Client client;

    private S3() {
        try {
            assertThat(NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses))
                    .withFailMessage(
                            "S3 is tested only where loopback is the whole network. Use integration-tests/run.")
                    .allMatch(InetAddress::isLoopbackAddress);
            scratch = Files.createTempDirectory("s3tests");
            int port;
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            endpoint = "http://127.0.0.1:" + port;
            await(start(), port);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        client = S3Client.builder()
                .endpointOverride(URI.create(endpoint))
                .region(REGION)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create(KEY, KEY)))
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .forcePathStyle(true)
                .build();
        for (Stream stream : Stream.values()) {
            client.createBucket(bucket -> bucket.bucket(stream.bucket));
        }
    }

    private Process start() throws IOException {
        java.nio.file.Path properties = Files.write(
                scratch.resolve("s3proxy.properties"),
                List.of(
                        "s3proxy.endpoint=" + endpoint,
                        "s3proxy.authorization=aws-v2-or-v4",
                        "s3proxy.identity=" + KEY,
                        "s3proxy.credential=" + KEY,
                        "jclouds.provider=transient",
                        "jclouds.identity=" + KEY,
                        "jclouds.credential=" + KEY));
        Process server = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-Xmx1500m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "org.gaul.s3proxy.Main",
                        "--properties",
                        properties.toString())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("s3proxy.log").toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.destroyForcibly();
            FileUtil.fullyDelete(scratch.toFile());
        }));
        return server;
    }

    private void await(Process server, int port) throws IOException {
        for (int tries = 0; tries < 1200 && server.isAlive(); tries++) {
            try {
                new Socket(InetAddress.getLoopbackAddress(), port).close();
                return;
            } catch (IOException e) {
                LockSupport.parkNanos(100_000_000);
            }
        }
        throw new IOException("S3Proxy did not start: " + Files.readString(scratch.resolve("s3proxy.log")));
    }

    /** For a local job on this server alone: no default endpoint and no other source of credentials is tried. */
    static Configuration configuration() {
        Configuration conf = new Configuration();
        conf.set("fs.s3a.endpoint", SERVER.endpoint);
        conf.set("fs.s3a.endpoint.region", REGION.id());
        conf.setBoolean("fs.s3a.path.style.access", true);
        conf.set("fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider");
        conf.set("fs.s3a.access.key", KEY);
        conf.set("fs.s3a.secret.key", KEY);
        conf.set("fs.s3a.bucket.classic.input.stream.type", "classic");
        conf.set("fs.s3a.audit.execution.interceptors", Requests.Interceptor.class.getName());
        conf.set("hadoop.tmp.dir", SERVER.scratch.resolve("hadoop").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                SERVER.scratch.resolve("staging").toString());
        conf.set(
                "fs.s3a.committer.staging.tmp.path",
                SERVER.scratch.resolve("commits").toString());
        conf.setInt("mapreduce.client.completion.pollinterval", 20);
        conf.setInt("mapreduce.client.progressmonitor.pollinterval", 20);
        conf.setInt("mapreduce.task.io.sort.mb", 4);
        return conf;
    }

    static String newBucket() {
        String name = "bucket" + SERVER.folders.incrementAndGet();
        SERVER.client.createBucket(bucket -> bucket.bucket(name));
        return name;
    }

    static Path newFolder() {
        return newFolder(Stream.ANALYTICS);
    }

    static Path newFolder(Stream stream) {
        return new Path("s3a://" + stream.bucket + "/t" + SERVER.folders.incrementAndGet());
    }

    /** Puts an object, and no marker for its folders. */
    static Path put(Path folder, String name, byte[] bytes) {
        SERVER.client.putObject(
                object -> object.bucket(bucket(folder)).key(prefix(folder) + name), RequestBody.fromBytes(bytes));
        return new Path(folder, new Path(null, null, name));
    }

    /** For a large object, which is quicker without the signature over its bytes. */
    static Path upload(java.nio.file.Path file, Path folder) throws IOException {
        Path object = new Path(folder, file.getFileName().toString());
        FileSystem fs = folder.getFileSystem(configuration());
        try (OutputStream out = fs.create(object)) {
            Files.copy(file, out);
        }
        return object;
    }

    static String text(Path folder, String name) {
        return SERVER.client
                .getObjectAsBytes(object -> object.bucket(bucket(folder)).key(prefix(folder) + name))
                .asUtf8String();
    }

    /** The keys below a folder, without its prefix, and without markers but for those of hidden folders. */
    static List<String> keys(Path folder) {
        return SERVER
                .client
                .listObjectsV2Paginator(list -> list.bucket(bucket(folder)).prefix(prefix(folder)))
                .contents()
                .stream()
                .map(S3Object::key)
                .map(key -> key.substring(prefix(folder).length()))
                .filter(key -> !key.isEmpty() && (!key.endsWith("/") || key.matches("_(?!rejected/).*")))
                .toList();
    }

    /** Uploads that were begun and neither completed nor aborted. They are billed. */
    static List<String> pendingUploads(Path folder) {
        return SERVER
                .client
                .listMultipartUploads(list -> list.bucket(bucket(folder)).prefix(prefix(folder)))
                .uploads()
                .stream()
                .map(MultipartUpload::key)
                .toList();
    }

    private static String bucket(Path folder) {
        return folder.toUri().getHost();
    }

    private static String prefix(Path folder) {
        return folder.isRoot() ? "" : folder.toUri().getPath().substring(1) + "/";
    }
}
