package io.splitwright.runtime.format.store;

import java.util.List;

/**
 * Where a block is kept.
 *
 * @param racks the rack of each host in turn, or none if the store has no racks
 */
public record Placement(List<String> hosts, List<String> cachedHosts, List<String> racks) {
    public static final Placement NOWHERE = new Placement(List.of(), List.of(), List.of());

    /** Keeps one of the hosts. Successive values of {@code turn} pick them evenly. */
    public Placement onOneHost(int turn) {
        return hosts.isEmpty() ? this : new Placement(List.of(hosts.get(turn % hosts.size())), cachedHosts, List.of());
    }
}
