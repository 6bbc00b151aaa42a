package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** An HTTP response. Fields are named by JSON pointers, as in {@code /lines/0/sku}. */
public final class Answer {

    private final HttpResponse<String> response;
    private final JsonNode json;

    Answer(HttpResponse<String> response) {
        this.response = response;
        this.json = header("Content-Type").contains("json") ? Json.parse(response.body()) : MissingNode.getInstance();
    }

    public Answer expect(int status) {
        assertThat(status()).as("the status of %s", this).isEqualTo(status);
        return this;
    }

    public Answer expectProblem(int status, String code) {
        assertThat(outcome()).as("%s", this).isEqualTo(status + " " + code);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        return this;
    }

    /** A 400 that names exactly these fields. */
    public Answer expectInvalid(String... fields) {
        assertThat(expectProblem(400, "invalid-request").texts("/errors", "field"))
                .as("%s", this)
                .containsExactlyInAnyOrder(fields);
        return this;
    }

    public int status() {
        return response.statusCode();
    }

    /** As in {@code 201} or {@code 409 sold-out}. */
    public String outcome() {
        return (status() + " " + text("/code")).strip();
    }

    public String id() {
        return text("/id");
    }

    public JsonNode at(String pointer) {
        return json.at(pointer);
    }

    public String text(String pointer) {
        return at(pointer).asString("");
    }

    public long number(String pointer) {
        return at(pointer).longValue();
    }

    /** One field of each element of a list. */
    public List<String> texts(String list, String field) {
        return at(list).valueStream()
                .map(element -> element.path(field).asString(""))
                .toList();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public String body() {
        return response.body();
    }

    @Override
    public String toString() {
        return response.request().method() + " " + response.uri().getPath() + " -> " + status() + " " + body();
    }
}
