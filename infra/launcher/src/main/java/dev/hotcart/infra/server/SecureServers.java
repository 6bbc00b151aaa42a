package dev.hotcart.infra.server;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.process.Parallel;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** For tests: servers as in production. At the endpoints given out, each demands TLS and the same login. */
public final class SecureServers implements AutoCloseable {

    private final Home home;
    private final Certificate certificate;
    private final Servers access;
    private final List<ServerProcess> processes;

    public SecureServers(Path directory) {
        home = new Home(directory);
        certificate = Certificate.createIn(home.path());
        access = new Servers(
                Endpoint.loopback(home.port("mysql")),
                Mysql.USER,
                home.password("shop"),
                RedisTopology.SINGLE,
                List.of(Endpoint.loopback(home.port("redis-tls"))),
                Endpoint.loopback(home.port("kafka-tls")));
        processes = Stream.of(mysql(), redis(), kafka())
                .map(server -> new ServerProcess(home, server))
                .toList();
    }

    public void start() {
        Parallel.forEach(processes, ServerProcess::start);
    }

    public Certificate certificate() {
        return certificate;
    }

    public Servers access() {
        return access;
    }

    @Override
    public void close() {
        processes.forEach(ServerProcess::kill);
    }

    private Server mysql() {
        return new Mysql(SingleMysql.NAME, home.port("mysql"), access.mysqlPassword(), Purpose.TESTS, """
                require_secure_transport = ON
                ssl_cert = "%1$s"
                ssl_key = "%1$s"
                """.formatted(
                        certificate.pem()));
    }

    /** The default user is left what the check for readiness needs. */
    private Server redis() {
        return RedisNode.data(home, "redis", """
                tls-port %1$d
                tls-cert-file "%2$s"
                tls-key-file "%2$s"
                tls-auth-clients no
                user default on nopass -@all +ping
                user %3$s on >%4$s ~* &* +@all
                """.formatted(
                        home.port("redis-tls"), certificate.pem(), access.mysqlUser(), access.mysqlPassword()));
    }

    private Server kafka() {
        return Kafka.in(home, """
                listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d,SASL_SSL://%3$s
                advertised.listeners=PLAINTEXT://127.0.0.1:%1$d,SASL_SSL://%3$s
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL
                ssl.keystore.type=PEM
                ssl.keystore.location=%4$s
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_ssl.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required user_%5$s="%6$s";
                """.formatted(
                        home.port("kafka"),
                        home.port("kafka-controller"),
                        access.kafka(),
                        certificate.pem(),
                        access.mysqlUser(),
                        access.mysqlPassword()));
    }
}
