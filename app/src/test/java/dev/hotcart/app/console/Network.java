package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

/** Mishaps between the page and the shop. Each lasts until {@link #heal} or a reload. */
record Network(Browser browser) {

    /** @param route as in {@code POST /orders} */
    void fail(String route) {
        intercept(route, "throw new TypeError('The connection broke');");
    }

    void hold(String route) {
        intercept(route, "await healed; return send();");
    }

    /** The shop acts on the next request, but the page sees the connection break. */
    void loseOneAnswer(String route) {
        intercept(route, "await send(); heal(); throw new TypeError('The connection broke');");
    }

    void loseAnswers(String route) {
        intercept(route, "await send(); throw new TypeError('The connection broke');");
    }

    /** The shop acts, and the page waits for ever. */
    void swallowAnswers(String route) {
        intercept(route, "await send(); return new Promise(() => {});");
    }

    void answer(String route, String json) {
        intercept(route, "return Response.json(%s);".formatted(json));
    }

    void refuse(String route, String problem) {
        intercept(route, "heal(); return Response.json(%s, { status: 409 });".formatted(problem));
    }

    /** Every request gets 503. */
    void overload(String route) {
        intercept(route, "return Response.json({ code: 'overloaded' }, { status: 503 });");
    }

    /** Lets all through, and counts those whose body holds this text. */
    void count(String route, String text) {
        intercept(route, "if (!request.body.includes('%s')) intercepted--; return send();".formatted(text));
    }

    long counted() {
        return (Long) browser.run("return intercepted");
    }

    void awaitRequests(int count) {
        browser.eventually(
                () -> assertThat((Long) browser.run("return intercepted")).isGreaterThanOrEqualTo(count));
    }

    void heal() {
        browser.run("heal()");
    }

    private void intercept(String route, String instead) {
        browser.run("""
                const [method, path] = arguments[0].split(" "), realFetch = fetch;
                const { promise: healed, resolve } = Promise.withResolvers();
                window.heal = () => resolve((window.fetch = realFetch));
                window.intercepted = 0;
                window.fetch = async (url, request) => {
                  const send = () => realFetch(url, request);
                  if (request.method !== method || url.split("?")[0] !== "/api/v1" + path) return send();
                  intercepted++;
                  %s
                };
                """.formatted(instead), route);
    }
}
