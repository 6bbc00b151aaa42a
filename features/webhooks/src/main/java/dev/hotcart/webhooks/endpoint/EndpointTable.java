package dev.hotcart.webhooks.endpoint;

import dev.hotcart.common.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class EndpointTable {
    public static final int SLOTS = 10;

    private final JdbcClient jdbc;

    EndpointTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Newest first. */
    public List<Endpoint> all() {
        return jdbc.sql("SELECT * FROM webhook ORDER BY id DESC")
                .query(new SimplePropertyRowMapper<>(Endpoint.class))
                .list();
    }

    public Optional<Endpoint> find(long id) {
        return jdbc.sql("SELECT * FROM webhook WHERE id = ?")
                .param(id)
                .query(Endpoint.class)
                .optional();
    }

    public Endpoint get(long id) {
        return find(id).orElseThrow(() -> Problem.notFound("webhook"));
    }

    /** It is dropped if the webhook has been changed since it was read. */
    public void noteResult(Endpoint endpoint, @Nullable String error, @Nullable Instant pausedUntil) {
        jdbc.sql("UPDATE webhook SET last_error = ?, paused_until = ? WHERE id = ? AND version = ?")
                .param(error)
                .param(pausedUntil)
                .params(endpoint.id(), endpoint.version())
                .update();
    }

    Endpoint lock(long id) {
        jdbc.sql("SELECT id FROM webhook WHERE id = ? FOR UPDATE")
                .param(id)
                .query()
                .listOfRows();
        return get(id);
    }

    OptionalInt freeSlot() {
        var taken = jdbc.sql("SELECT slot FROM webhook").query(Integer.class).set();
        return IntStream.range(0, SLOTS).filter(slot -> !taken.contains(slot)).findFirst();
    }

    void insert(long id, int slot, WebhookDraft draft, String secret, Instant now) {
        jdbc.sql("INSERT INTO webhook (id, slot, url, types, secret, created_at, version) VALUES (?, ?, ?, ?, ?, ?, 1)")
                .params(id, slot, draft.url(), String.join(",", draft.types()), secret, now)
                .update();
    }

    void update(long id, WebhookDraft draft) {
        jdbc.sql("UPDATE webhook SET url = ?, types = ?, version = version + 1 WHERE id = ?")
                .params(draft.url(), String.join(",", draft.types()), id)
                .update();
    }

    void delete(long id) {
        jdbc.sql("DELETE FROM webhook WHERE id = ?").param(id).update();
    }
}
