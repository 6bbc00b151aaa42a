package dev.hotcart.infra;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.server.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What can be checked without a Docker engine. A checkout's file modes vary with its system and umask. */
class DockerFilesTest {

    @ParameterizedTest
    @ValueSource(strings = {"Dockerfile", "infra/Dockerfile"})
    void whatIsCopiedFromTheCheckoutGetsAModeOfItsOwn(String dockerfile) throws IOException {
        assertThat(Files.readAllLines(Checkout.file(dockerfile)))
                .filteredOn(line -> line.startsWith("COPY ") && !line.contains("--from="))
                .isNotEmpty()
                .allMatch(line -> line.matches("COPY --chmod=(644|755) .*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"compose.yaml", "compose.scale.yaml", "compose.ports.yaml", "compose.replicated.yaml"})
    void nothingIsMountedFromTheCheckout(String compose) throws IOException {
        assertThat(Checkout.file(compose)).content().doesNotContain("- ./", "type: bind");
    }
}
