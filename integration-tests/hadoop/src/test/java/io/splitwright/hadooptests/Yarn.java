package io.splitwright.hadooptests;

import io.splitwright.sales.Folder;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.util.RunJar;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * YARN over {@link Hdfs}. Clients, masters and tasks are JVMs of their own that have only Hadoop on their class paths,
 * so a job must bring all else, as on a real cluster.
 */
final class Yarn implements AutoCloseable {
    private static final List<String> HADOOP_JARS = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> new File(entry).getName().matches("(?!splitwright-).*(?<!-tests)\\.jar"))
            .toList();

    private final Path scratch;
    private final Hdfs hdfs;
    private final MiniMRYarnCluster cluster = new MiniMRYarnCluster("yarn", 1);

    Yarn(Path scratch) throws IOException {
        PrivateNetwork.require();
        this.scratch = scratch;
        hdfs = new Hdfs(scratch);
        Configuration conf = new Configuration();
        conf.set("fs.defaultFS", hdfs.cluster().getURI().toString());
        conf.set("yarn.app.mapreduce.am.staging-dir", "/staging");
        conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
        conf.setInt("yarn.minicluster.yarn.nodemanager.resource.memory-mb", 3072);
        conf.setInt("yarn.scheduler.minimum-allocation-mb", 512);
        conf.setDouble("yarn.scheduler.capacity.maximum-am-resource-percent", 0.5);
        conf.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 100);
        cluster.init(conf);
        cluster.start();

        Configuration site = new Configuration(cluster.getConfig());
        // Or containers would inherit the class path of the client.
        site.setBoolean("yarn.is.minicluster", false);
        site.set("mapreduce.application.classpath", String.join(",", HADOOP_JARS));
        for (String container : List.of("mapreduce.map.", "mapreduce.reduce.")) {
            site.setInt(container + "memory.mb", 512);
            site.set(container + "java.opts", "-Xmx384m " + Java.QUICK_START);
            // Or the number of attempts would depend on the machine's load.
            site.setBoolean(container + "speculative", false);
        }
        site.setInt("yarn.app.mapreduce.am.resource.mb", 512);
        site.set("yarn.app.mapreduce.am.command-opts", "-Xmx384m " + Java.QUICK_START);
        site.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
        site.setInt("mapreduce.client.completion.pollinterval", 200);
        site.setInt("mapreduce.client.submit.file.replication", 1);
        // Or a first attempt at a reduce may be killed to make room for a retried map.
        site.setDouble("mapreduce.job.reduce.slowstart.completedmaps", 1);
        site.setInt("mapreduce.task.io.sort.mb", 8);
        site.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 20);
        site.setInt("dfs.client.block.write.locateFollowingBlock.retries", 10);
        writeSite(Engine.YARN, site);
        writeSite(Engine.LOCAL_RUNNER, localSite());
    }

    enum Engine {
        YARN,
        LOCAL_RUNNER
    }

    Folder newFolder(long blockSize) {
        return hdfs.newFolder(blockSize);
    }

    /** Does what {@code hadoop jar} does, with {@code clientJars} for {@code HADOOP_CLASSPATH}. */
    Java hadoopJar(Engine engine, List<String> clientJars, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> classPath =
                new ArrayList<>(List.of(scratch.resolve(engine.name()).toString()));
        classPath.addAll(HADOOP_JARS);
        classPath.addAll(clientJars);
        return Java.run(
                scratch,
                classPath,
                Stream.concat(Stream.of(RunJar.class.getName()), arguments.stream())
                        .toList());
    }

    /** Kills the master of the job of that name. YARN then starts another. */
    void killMaster(String jobName) throws IOException, YarnException {
        try (YarnClient client = YarnClient.createYarnClient()) {
            client.init(cluster.getConfig());
            client.start();
            client.failApplicationAttempt(client.getApplications().stream()
                    .filter(application -> application.getName().equals(jobName))
                    .findAny()
                    .orElseThrow()
                    .getCurrentApplicationAttemptId());
        }
    }

    private Configuration localSite() {
        Configuration site = new Configuration(false);
        site.set("hadoop.tmp.dir", scratch.resolve("tmp").toString());
        site.set(
                "mapreduce.jobtracker.staging.root.dir",
                scratch.resolve("staging").toString());
        return site;
    }

    private void writeSite(Engine engine, Configuration site) throws IOException {
        Path directory = Files.createDirectory(scratch.resolve(engine.name()));
        // Each of these files overrides only the defaults that Hadoop loads before it.
        for (String name : List.of("core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml")) {
            try (OutputStream out = Files.newOutputStream(directory.resolve(name))) {
                site.writeXml(out);
            }
        }
        Files.writeString(directory.resolve("log4j.properties"), """
                log4j.rootLogger=WARN, console
                log4j.logger.org.apache.hadoop.mapreduce.Job=INFO
                log4j.appender.console=org.apache.log4j.ConsoleAppender
                log4j.appender.console.layout=org.apache.log4j.SimpleLayout
                """);
    }

    @Override
    public void close() {
        try (hdfs) {
            cluster.stop();
        }
    }
}
