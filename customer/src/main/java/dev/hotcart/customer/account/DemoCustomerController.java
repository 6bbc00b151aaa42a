package dev.hotcart.customer.account;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Page;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.session.Login;
import dev.hotcart.customer.session.Sessions;
import dev.hotcart.outbox.Outbox;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Makes crowds for load tests. These customers have no password, because hashing 10,000 would take minutes. */
@RestController
@Profile("demo")
@Tag(name = "Demo")
class DemoCustomerController {

    record Crowd(
            @Schema(example = "3") @NotNull @Min(1) @Max(10_000)
            Integer count) {}

    record DemoCustomer(@AsString long id, String token) {}

    private static final int ROWS_PER_TRANSACTION = 1_000;

    private final JdbcTemplate jdbc;
    private final Transactions transactions;
    private final Sessions sessions;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    DemoCustomerController(
            JdbcTemplate jdbc, Transactions transactions, Sessions sessions, Outbox outbox, Ids ids, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.sessions = sessions;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    @Operation(summary = "Make customers who are already logged in (admin)")
    @RolesAllowed("ADMIN")
    @PostMapping("/demo/customers")
    @ResponseStatus(HttpStatus.CREATED)
    Page<DemoCustomer> createDemoCustomers(Caller admin, @Valid @RequestBody Crowd crowd) {
        Deadline.lift();
        return Page.of(Stream.generate(ids::next)
                .limit(crowd.count())
                .gather(Gatherers.windowFixed(ROWS_PER_TRANSACTION))
                .flatMap(customerIds -> logIn(customerIds).stream())
                .map(login -> new DemoCustomer(login.customerId(), login.token()))
                .toList());
    }

    private List<Login> logIn(List<Long> customerIds) {
        List<Login> logins = transactions.call(() -> create(customerIds));
        sessions.preload(logins);
        return logins;
    }

    private List<Login> create(List<Long> customerIds) {
        Instant now = clock.instant();
        MultiRowInsert insert = new MultiRowInsert("customer (id, email, name, created_at, email_verified)");
        customerIds.forEach(id -> insert.add(id, Customer.demoAddress(id), "Demo customer", now, true));
        insert.execute(jdbc);
        outbox.publish(
                customerIds.stream().map(id -> Accounts.signedUp(id, now)).toList());
        return sessions.start(customerIds);
    }
}
