package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.hotcart.testkit.ApiDocument;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All other tests show that the document admits the real answers. This one shows that it would refuse wrong ones. */
@DisabledIfSystemProperty(
        named = "hotcart.docs.update",
        matches = "true",
        disabledReason = "This run regenerates docs/openapi.json, so no answer is checked against it")
class ApiDocumentTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /categories | {'items':[]}                                                      | 'nextCursor' not found
            /categories | {'items':null,'nextCursor':null}                                  | /items: null found
            /categories | {'items':[],'nextCursor':null,'more':1}                           | 'more' is not defined
            /categories | {'items':[{'id':1,'name':'','parentId':null}],'nextCursor':null}  | /items/0/id: integer found
            /me         | {'id':'1','email':'','name':'','admin':true,'createdAt':'Monday'} | /createdAt
            """)
    void anAnswerThatDiffersHasAFault(String path, String body, String fault) {
        assertThat(faultsOf(path, 200, "application/json", body)).anyMatch(found -> found.contains(fault));
    }

    @Test
    void aProblemMayHoldOnlyTheFieldsOfItsCode() {
        assertThat(faultsOfProblem("'code':'sold-out','skus':['MUG']")).isEmpty();
        assertThat(faultsOfProblem("'code':'sold-out','total':1")).isNotEmpty();
        assertThat(faultsOfProblem("'code':'sold-out','undeclared':1")).isNotEmpty();
    }

    @Test
    void aClientRefusesAnAnswerThatIsNotDeclared() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(202, -1);
            exchange.close();
        });
        server.start();
        try {
            Client client =
                    new Client(_ -> "http://127.0.0.1:" + server.getAddress().getPort(), 0, Map.of(), "");

            assertThatThrownBy(() -> client.get("/shop")).hasMessageContaining("status 202 is not declared");
        } finally {
            server.stop(0);
        }
    }

    private static List<String> faultsOfProblem(String fields) {
        String body = "{'status':409,'title':'','detail':'','instance':'','requestId':''," + fields + "}";
        return faultsOf("/orders", 409, "application/problem+json", body);
    }

    private static List<String> faultsOf(String path, int status, String contentType, String body) {
        return ApiDocument.committed().faultsOf("GET", "/api/v1" + path, status, contentType, Json.parse(json(body)));
    }
}
