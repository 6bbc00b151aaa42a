package dev.hotcart.infra.group;

import static java.util.Objects.requireNonNull;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.process.Wait;
import java.net.URI;
import java.time.Duration;
import java.util.stream.Stream;

/** Forms or mends the group of compose.replicated.yaml. Takes its members as host:port, and the login from the environment. */
final class FormGroup {
    private static final Duration LIMIT = Duration.ofMinutes(10);

    private FormGroup() {}

    static void main(String[] addresses) {
        var group = new Group(Stream.of(addresses).map(FormGroup::memberAt).toList(), Member::leave);
        if (!Wait.until(group::mend, LIMIT)) {
            throw new InfraException("The MySQL members have not formed a group: see their logs.");
        }
    }

    private static Member memberAt(String address) {
        URI parts = URI.create("//" + address);
        return new Member(
                new Endpoint(parts.getHost(), parts.getPort()),
                requireNonNull(System.getenv("MYSQL_USER"), "MYSQL_USER"),
                requireNonNull(System.getenv("MYSQL_PASSWORD"), "MYSQL_PASSWORD"));
    }
}
