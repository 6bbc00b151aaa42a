package dev.hotcart.fakestripe;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The endpoints that Hotcart calls. */
record Routes(Ledger ledger) {
    Reply answer(Request request) {
        try {
            return Reply.of(
                    switch (request.route()) {
                        case "POST /v1/checkout/sessions" ->
                            ledger.open(request).toJson();
                        case "GET /v1/checkout/sessions" ->
                            page(sessionsFor(request).map(Session::toJson), request);
                        case "GET /v1/checkout/sessions/ID" ->
                            ledger.session(request.sessionId()).toJson();
                        case "POST /v1/checkout/sessions/ID/expire" ->
                            ledger.expire(request.sessionId()).toJson();
                        case "POST /v1/refunds" ->
                            ledger.refund(
                                            request.text("payment_intent"),
                                            request.number("amount", 0),
                                            request.metadata())
                                    .toJson();
                        case "GET /v1/refunds" ->
                            page(
                                    ledger.refundsOfIntent(request.text("payment_intent")).stream()
                                            .map(Refund::toJson),
                                    request);
                        default -> throw new Reply.Refusal(404, "", "Unrecognized request URL");
                    });
        } catch (Reply.Refusal refusal) {
            return refusal.reply;
        }
    }

    private Stream<Session> sessionsFor(Request request) {
        return ledger.sessions().stream()
                .filter(session -> session.status().equals(request.form().getOrDefault("status", session.status())))
                .filter(session -> session.created() >= request.number("created[gte]", 0))
                .filter(session -> session.created() <= request.number("created[lte]", Long.MAX_VALUE));
    }

    /** Newest first. An id ends in its object's number. */
    private static Map<String, Object> page(Stream<Map<String, Object>> oldestFirst, Request request) {
        long before = numberOf(request.form().getOrDefault("starting_after", "_" + Long.MAX_VALUE));
        List<Map<String, Object>> rest = oldestFirst
                .filter(object -> numberOf(String.valueOf(object.get("id"))) < before)
                .toList()
                .reversed();
        long limit = request.number("limit", 10);
        return Map.of(
                "object",
                "list",
                "url",
                request.path(),
                "has_more",
                rest.size() > limit,
                "data",
                rest.stream().limit(limit).toList());
    }

    private static long numberOf(String id) {
        return Long.parseLong(id.substring(id.indexOf('_') + 1));
    }
}
