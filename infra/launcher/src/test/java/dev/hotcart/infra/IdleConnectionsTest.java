package dev.hotcart.infra;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.server.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A request that is sent just as Tomcat closes an idle connection gets no answer. */
class IdleConnectionsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            infra/nginx/nginx.conf     | upstream shop \\{[^}]*keepalive_timeout (\\d+)s;
            infra/production/Caddyfile | keepalive (\\d+)s
            hotcart                    | jdk.httpclient.keepalive.timeout=(\\d+)
            pom.xml                    | <jdk.httpclient.keepalive.timeout>(\\d+)
            app/pom.xml                | <jdk.httpclient.keepalive.timeout>(\\d+)
            """)
    void eachClientDropsThemBeforeTomcatDoes(String file, String setting) throws IOException {
        List<Integer> tomcat =
                numbersIn("app/src/main/resources/application.yaml", "(?:connection|keep-alive)-timeout: (\\d+)s");

        assertThat(tomcat).hasSize(1);
        assertThat(numbersIn(file, setting)).isNotEmpty().allMatch(seconds -> seconds < tomcat.getFirst());
    }

    private static List<Integer> numbersIn(String file, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Checkout.file(file)))
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
    }
}
