package dev.hotcart.labs.rig;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.function.Supplier;
import org.redisson.api.RedissonClient;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** All that an obvious way may use. Its tables are in {@code obvious-tables.sql}. */
public record Toolbox(
        JdbcClient mysql,
        TransactionTemplate transactions,
        RedissonClient redis,
        KafkaTemplate<String, String> kafka,
        Clock clock) {

    public JdbcClient.StatementSpec sql(String statement, Object... values) {
        return mysql.sql(statement).params(values);
    }

    /** BEGIN, the work, COMMIT. */
    public <T> T inTransaction(Supplier<T> work) {
        return requireNonNull(transactions.execute(_ -> work.get()));
    }
}
