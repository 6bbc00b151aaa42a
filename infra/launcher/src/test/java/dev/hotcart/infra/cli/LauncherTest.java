package dev.hotcart.infra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.Stack;
import dev.hotcart.infra.TestServers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LauncherTest {

    @TempDir
    Path home;

    @AfterEach
    void stop() {
        Stack.open(home).ifPresent(Stack::stop);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            up --port 70000                 | --port must be from 1 to 65535
            up --port 65535 --instances 2   | --port must be from 1 to 65534
            up --port http                  | is not an int
            up --instances -1               | --instances must be from 0 to 16
            up --redis ring                 | use single, sentinel or cluster
            up --mysql pair                 | use single or group
            up --kafka pair                 | use single or cluster
            up --fast                       | Unknown option: '--fast'
            """)
    void aBadFlagGetsOneLineAndStartsNothing(String command, String message) {
        assertThat(refusal(command)).contains(message).hasLineCount(1);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aTakenPortGetsOneLineAndStartsNothing() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(refusal("up --port " + taken.getLocalPort()))
                    .contains("Port " + taken.getLocalPort(), "--port")
                    .hasLineCount(1);
        }
        assertThat(Stack.open(home)).isEmpty();
    }

    @Test
    void aGroupsDataIsNotOpenedByASingleServer() throws IOException {
        Files.createDirectories(home.resolve("mysql-2/data"));

        assertThat(refusal("up --instances 0 --mysql single"))
                .contains("--mysql group")
                .hasLineCount(1);
        assertThat(Stack.open(home)).isEmpty();
    }

    @Test
    @EnabledIf(TestServers.LOCAL)
    void upAgainRestartsOnlyWhatDiedAndDownLeavesNothing() {
        output("up --detach --instances 0");
        JsonNode before = status();
        Stack stack = Stack.open(home).orElseThrow();
        assertThat(refusal("up --detach --redis cluster")).contains("--redis single", "./hotcart down");

        stack.redis().getFirst().kill();
        assertThat(status().at("/redis/0/pid").isNull()).isTrue();
        assertThat(output("up --detach")).startsWith("Starting redis\n");

        JsonNode after = status();
        assertThat(after.at("/redis/0/pid").asLong())
                .isNotEqualTo(before.at("/redis/0/pid").asLong());
        assertThat(after.at("/redis/0/port")).isEqualTo(before.at("/redis/0/port"));
        assertThat(after.get("mysql")).isEqualTo(before.get("mysql"));
        assertThat(after.get("kafka")).isEqualTo(before.get("kafka"));
        assertThat(after.get("mail")).isEqualTo(before.get("mail"));
        assertThat(after.at("/mail/url").asString()).startsWith("http://127.0.0.1:");

        output("down");
        assertThat(after.findValues("pid"))
                .hasSize(6)
                .noneMatch(pid -> ProcessHandle.of(pid.asLong())
                        .flatMap(process -> process.info().command())
                        .isPresent());
        assertThat(status())
                .hasToString(
                        "{\"instances\":[],\"mysql\":null,\"redis\":[],\"kafka\":null,\"mail\":null,\"mysqlMembers\":[],\"kafkaBrokers\":[]}");
    }

    private JsonNode status() {
        return JsonMapper.shared().readTree(output("status --json"));
    }

    private String output(String command) {
        var text = new StringWriter();
        assertThat(execute(command, text)).as(text::toString).isZero();
        return text.toString();
    }

    private String refusal(String command) {
        var text = new StringWriter();
        assertThat(execute(command, text)).as(text::toString).isNotZero();
        return text.toString();
    }

    private int execute(String command, StringWriter text) {
        var writer = new PrintWriter(text, true);
        return Launcher.commandLine(home).setOut(writer).setErr(writer).execute(command.split(" "));
    }
}
