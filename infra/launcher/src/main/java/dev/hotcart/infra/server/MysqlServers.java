package dev.hotcart.infra.server;

import dev.hotcart.infra.ServerProcess;
import java.util.List;
import java.util.Optional;

/** The MySQL processes of one topology. */
public sealed interface MysqlServers permits SingleMysql, MysqlGroup {
    List<ServerProcess> processes();

    /** The one that takes writes. */
    Optional<ServerProcess> primary();

    /** Makes the home's data this topology's, or refuses. */
    void claimData();

    /** Starts those that are not running, and returns once all are ready. */
    void start();
}
