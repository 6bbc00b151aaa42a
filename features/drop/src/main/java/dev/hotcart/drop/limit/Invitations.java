package dev.hotcart.drop.limit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.Ids;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.schedule.Drops;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The people whom a drop is for. Only hashes of their addresses are kept. */
@Repository
public class Invitations {
    private static final int ROWS_PER_STATEMENT = 5_000;
    private static final Duration LONGEST_UPLOAD = Duration.ofHours(1);

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final Drops drops;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    Invitations(JdbcTemplate template, JdbcClient jdbc, Drops drops, Transactions transactions, Ids ids, Clock clock) {
        this.template = template;
        this.jdbc = jdbc;
        this.drops = drops;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    /** Those whose drop needs an invitation that they lack. Whoever has entered stays invited, so a new list steers no draw. */
    public Set<Person> missingAmong(Collection<Person> people) {
        Set<Person> missing = new HashSet<>();
        people.stream()
                .collect(groupingBy(Person::dropId, mapping(Person::key, toSet())))
                .forEach((dropId, keys) -> listOf(dropId).ifPresent(listId -> {
                    keys.forEach(key -> missing.add(new Person(dropId, key)));
                    jdbc.sql("""
                        SELECT person FROM drop_invitation WHERE list_id = :list AND person IN (:keys)
                        UNION SELECT person FROM drop_entry FORCE INDEX (one_per_person) WHERE drop_id = :drop AND person IN (:keys)""")
                            .param("list", listId)
                            .param("drop", dropId)
                            .param("keys", keys)
                            .query(row -> {
                                missing.remove(new Person(dropId, row.getString(1)));
                            });
                }));
        return missing;
    }

    /** The old list counts until the new one is whole. */
    void replace(long dropId, SortedSet<Person> people) {
        long listId = ids.next();
        people.stream().gather(Gatherers.windowFixed(ROWS_PER_STATEMENT)).forEach(some -> {
            MultiRowInsert insert = new MultiRowInsert("drop_invitation (list_id, person)");
            some.forEach(person -> insert.add(listId, person.key()));
            insert.execute(template);
        });
        transactions.run(() -> {
            template.update(
                    "UPDATE product_drop SET invitation_list = ?, invitations = ?, version = version + 1 WHERE id = ?",
                    listId,
                    people.size(),
                    dropId);
            drops.published(dropId);
        });
    }

    /** Those that were replaced, whose upload broke off, or whose drop is over. */
    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void deleteUnusedLists() {
        Instant before = clock.instant().minus(LONGEST_UPLOAD);
        template.query("""
                SELECT list_id FROM (SELECT DISTINCT list_id FROM drop_invitation WHERE list_id < ?) AS lists
                WHERE NOT EXISTS (SELECT 1 FROM product_drop WHERE invitation_list = list_id AND ends_at > ?)""", (row, _) -> row.getLong(1), Ids.firstAt(before), before)
                .forEach(listId -> Purge.inSlices(
                        ROWS_PER_STATEMENT,
                        rows -> template.update(
                                "DELETE FROM drop_invitation WHERE list_id = ? LIMIT ?", listId, rows)));
    }

    /** Empty for a drop that is open to all. */
    private Optional<Long> listOf(long dropId) {
        return template
                .query(
                        "SELECT COALESCE(invitation_list, 0) FROM product_drop WHERE id = ? AND invited_only",
                        (row, _) -> row.getLong(1),
                        dropId)
                .stream()
                .findFirst();
    }
}
