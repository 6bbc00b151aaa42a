package dev.hotcart.infra.server;

import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.ServerProcess;
import java.util.List;
import java.util.Optional;

record SingleMysql(Home home, ServerProcess server) implements MysqlServers {
    static final String NAME = "mysql";

    SingleMysql(Home home, Purpose purpose) {
        this(home, new ServerProcess(home, new Mysql(NAME, home.port(NAME), home.password("mysql"), purpose, "")));
    }

    @Override
    public List<ServerProcess> processes() {
        return List.of(server);
    }

    @Override
    public Optional<ServerProcess> primary() {
        return Optional.of(server);
    }

    @Override
    public void claimData() {
        if (MysqlGroup.hasDataIn(home)) {
            throw new InfraException(
                    "The data in %s belongs to a MySQL group: use --mysql group, or set HOTCART_HOME for a second stack."
                            .formatted(home.path()));
        }
    }

    @Override
    public void start() {
        server.start();
    }
}
