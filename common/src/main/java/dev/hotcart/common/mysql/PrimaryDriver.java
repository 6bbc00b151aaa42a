package dev.hotcart.common.mysql;

import com.mysql.cj.jdbc.NonRegisteringDriver;
import dev.hotcart.common.Unavailable;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.core.retry.Retryable;

/**
 * Connects to whichever server of a JDBC URL's list takes writes. Connector/J by itself would take the first that
 * answers, which after a failover may be a secondary. One address is taken as it is, since it may move.
 */
public final class PrimaryDriver extends NonRegisteringDriver {
    private static final Pattern URL = Pattern.compile("(jdbc:mysql://)([^/?]*)(.*)");

    /** Not inside the brackets that hold one host's properties. */
    private static final Pattern BETWEEN_HOSTS = Pattern.compile(",(?![^(\\[]*[)\\]])");

    /** The pool doubles its pause after each failure, up to 5 s. Few long attempts find a new primary sooner. */
    private static final RetryTemplate PATIENTLY = new RetryTemplate(RetryPolicy.builder()
            .predicate(Unavailable::explains)
            .maxRetries(Long.MAX_VALUE)
            .delay(Duration.ofMillis(250))
            .timeout(Duration.ofSeconds(2))
            .build());

    private static final int SEARCH_SECONDS = 4;

    private volatile @Nullable String lastPrimary;

    public PrimaryDriver() throws SQLException {}

    @Override
    public Connection connect(String url, Properties settings) throws SQLException {
        List<String> members = membersOf(url);
        if (members.size() == 1) {
            return patiently(() -> super.connect(url, settings));
        }
        String known = lastPrimary;
        String primary = known != null ? known : findPrimary(members, settings);
        lastPrimary = null;
        Connection connection = ifWritable(primary, settings);
        lastPrimary = primary;
        return connection;
    }

    /** A URL for each host. */
    static List<String> membersOf(String url) {
        Matcher parts = URL.matcher(url);
        return parts.matches()
                ? BETWEEN_HOSTS
                        .splitAsStream(parts.group(2))
                        .map(host -> parts.group(1) + host.strip() + parts.group(3))
                        .toList()
                : List.of(url);
    }

    /** Asks all at once, as a frozen member is silent until the timeout. */
    private String findPrimary(List<String> members, Properties settings) throws SQLException {
        List<Callable<String>> searches = members.stream()
                .<Callable<String>>map(member -> () -> {
                    patiently(() -> ifWritable(member, settings)).close();
                    return member;
                })
                .toList();
        ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
        try {
            return threads.invokeAny(searches, SEARCH_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new SQLTransientConnectionException("No member of the group takes writes", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLTransientConnectionException("Interrupted while looking for the primary", e);
        } finally {
            threads.shutdownNow();
        }
    }

    private static Connection patiently(Retryable<Connection> connect) throws SQLException {
        try {
            return PATIENTLY.execute(connect);
        } catch (RetryException e) {
            throw e.getCause() instanceof SQLException failure ? failure : new SQLException(e.getCause());
        }
    }

    private Connection ifWritable(String member, Properties settings) throws SQLException {
        Connection connection = super.connect(member, settings);
        try {
            if (ReadOnlyServer.isBehind(connection)) {
                throw new SQLTransientConnectionException("the server is read-only");
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
