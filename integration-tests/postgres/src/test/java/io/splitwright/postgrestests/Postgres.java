package io.splitwright.postgrestests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A server in a folder of its own. It opens no port, and only its owner can reach its socket. */
final class Postgres {
    private static final Path VERSIONS = Path.of("/usr/lib/postgresql");

    /** Postgres does not run as root, so root hands it to the package's account. */
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    private final Path programs;
    private final Path home;

    private Postgres(Path programs, Path home) {
        this.programs = programs;
        this.home = home;
    }

    /** Skips the calling test where Debian's package is not installed. */
    static Postgres start(Path home) throws IOException, InterruptedException {
        Optional<Path> programs = Optional.empty();
        if (Files.isDirectory(VERSIONS)) {
            try (Stream<Path> versions = Files.list(VERSIONS)) {
                programs = versions.map(version -> version.resolve("bin"))
                        .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                        .max(Comparator.naturalOrder());
            }
        }
        assumeTrue(programs.isPresent(), "install Debian's postgresql");
        if (IS_ROOT) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        Postgres server = new Postgres(programs.orElseThrow(), home);
        server.run(
                Redirect.PIPE, "initdb", "--pgdata=data", "--no-sync", "--encoding=UTF8", "--locale=C", "--auth=peer");
        server.run(
                Redirect.PIPE,
                "pg_ctl",
                "start",
                "--pgdata=data",
                "--log=log",
                "--options=-h '' -F -c timezone=UTC -k " + home);
        return server;
    }

    void stop() throws IOException, InterruptedException {
        run(Redirect.PIPE, "pg_ctl", "stop", "--pgdata=data", "--mode=immediate");
    }

    String query(String sql) throws IOException, InterruptedException {
        return psql(sql, Redirect.PIPE);
    }

    void copyIn(String table, Path file) throws IOException, InterruptedException {
        psql("COPY " + table + " FROM STDIN", Redirect.from(file.toFile()));
    }

    private String psql(String sql, Redirect input) throws IOException, InterruptedException {
        return run(input, "psql", "-XAtq", "--host=" + home, "--dbname=postgres", "--command=" + sql);
    }

    private String run(Redirect input, String program, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectInput(input)
                .redirectErrorStream(true);
        builder.environment().clear();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
        return output;
    }
}
