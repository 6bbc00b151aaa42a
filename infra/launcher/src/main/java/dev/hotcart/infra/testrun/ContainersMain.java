package dev.hotcart.infra.testrun;

import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.server.Checkout;
import dev.hotcart.infra.server.Mysql;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.utility.MountableFile;

/** The process that holds the containers. Testcontainers removes them when it ends. */
final class ContainersMain {

    private static final int MYSQL_PORT = 3306;
    private static final int REDIS_PORT = 6379;
    private static final int KAFKA_PORT = 9092;

    private ContainersMain() {}

    /** Takes the file to write the endpoints to. It is left empty if no engine answers. */
    static void main(String[] args) throws InterruptedException {
        boolean available = DockerClientFactory.instance().isDockerAvailable();
        Disk.writeProperties(Path.of(args[0]), available ? start() : new Properties());
        Thread.currentThread().join();
    }

    private static Properties start() {
        GenericContainer<?> mysql = mysql();
        GenericContainer<?> redis = redis();
        var kafka = new KafkaContainer("apache/kafka:4.4.0")
                // Allows everything, until a test adds an ACL.
                .withEnv("KAFKA_AUTHORIZER_CLASS_NAME", "org.apache.kafka.metadata.authorizer.StandardAuthorizer")
                .withEnv("KAFKA_ALLOW_EVERYONE_IF_NO_ACL_FOUND", "true");
        Startables.deepStart(mysql, redis, kafka).join();
        var endpoints = new Properties();
        endpoints.setProperty("host", mysql.getHost());
        endpoints.setProperty("mysql", mysql.getMappedPort(MYSQL_PORT).toString());
        endpoints.setProperty("redis", redis.getMappedPort(REDIS_PORT).toString());
        endpoints.setProperty("kafka", kafka.getMappedPort(KAFKA_PORT).toString());
        return endpoints;
    }

    private static GenericContainer<?> mysql() {
        return new GenericContainer<>("mysql:8.4")
                .withEnv("MYSQL_ROOT_PASSWORD", Containers.MYSQL_PASSWORD)
                .withEnv("MYSQL_DATABASE", Mysql.DATABASE)
                .withCopyFileToContainer(settings("infra/mysql/my.cnf"), "/etc/mysql/conf.d/hotcart.cnf")
                .withCommand(Mysql.TEST_OPTIONS.toArray(String[]::new))
                .withExposedPorts(MYSQL_PORT)
                // The image first runs a temporary server, on port 0.
                .waitingFor(Wait.forLogMessage(".*ready for connections.*port: 3306 .*", 1))
                .withStartupTimeout(Duration.ofMinutes(3));
    }

    private static GenericContainer<?> redis() {
        return new GenericContainer<>("redis:8.8")
                .withCopyFileToContainer(settings("infra/redis/redis.conf"), "/etc/hotcart-redis.conf")
                .withCommand("redis-server", "/etc/hotcart-redis.conf")
                .withExposedPorts(REDIS_PORT);
    }

    private static MountableFile settings(String file) {
        return MountableFile.forHostPath(Checkout.file(file), 0644);
    }
}
