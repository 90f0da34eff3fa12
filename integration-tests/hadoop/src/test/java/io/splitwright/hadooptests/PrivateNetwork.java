package io.splitwright.hadooptests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.NetworkInterface;
import java.net.SocketException;

/** The test clusters ask for no password, and YARN listens on every address whatever it is told. */
final class PrivateNetwork {
    private PrivateNetwork() {}

    static void require() throws SocketException {
        assertThat(NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses))
                .withFailMessage(
                        "A cluster starts only where loopback is the whole network. Use integration-tests/run.")
                .allMatch(address -> address.isLoopbackAddress());
    }
}
