package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.ServerProcess;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads what the instances send to MySQL, so that a fault can strike at a chosen point of a transaction. */
public final class MysqlTap {
    /** Ends the name of the SKU that most buyers want. */
    public static final String HOT_SUFFIX = "-HOT";

    /** Ends the names of a draw's SKUs. */
    public static final String DRAW_SUFFIX = "-DRAWN";

    /** Whose orders a transaction has written, and so whose stock it has locked. */
    public enum Batch {
        NONE,
        /** Buyers of the hot SKU, who wait for their answers. */
        BUYERS,
        /** The winners of a draw. The shop places their orders by itself, so no request waits. */
        WINNERS;

        private static Batch writtenBy(String sql) {
            if (!sql.contains("INSERT INTO order_line")) {
                return NONE;
            }
            if (sql.contains(HOT_SUFFIX)) {
                return BUYERS;
            }
            return sql.contains(DRAW_SUFFIX) ? WINNERS : NONE;
        }
    }

    /** What an instance is about to send. */
    public record Statement(String instance, Batch batch, boolean isCommit) {
        public boolean midBatch() {
            return batch != Batch.NONE;
        }

        public boolean isMidBatchOn(ServerProcess process) {
            return midBatch() && instance.equals(process.name());
        }
    }

    /** Sees each statement, which waits meanwhile. */
    public interface Listener {
        Listener NONE = _ -> false;

        /** With true, MySQL gets the statement, but the instance loses the connection before the answer. */
        boolean cutsAfter(Statement statement);
    }

    private static final Pattern COMMIT = Pattern.compile("(?i)\\bcommit$");
    private static final Pattern ROLLBACK = Pattern.compile("(?i)\\brollback$");

    private volatile Listener listener = Listener.NONE;

    public void listen(Listener next) {
        listener = next;
    }

    /** Holds back the next statement that matches while the action runs, and returns after that. */
    public void atNext(Predicate<Statement> moment, Runnable action) {
        var claimed = new AtomicBoolean();
        var done = new AtomicBoolean();
        listen(statement -> {
            if (moment.test(statement) && claimed.compareAndSet(false, true)) {
                action.run();
                done.set(true);
            }
            return false;
        });
        Await.until("an instance is in the middle of a batch", done::get);
        listen(Listener.NONE);
    }

    /** For one connection: takes each piece that the instance sends, and returns whether to cut after it. */
    Predicate<String> onConnectionOf(String instance) {
        var batch = new AtomicReference<>(Batch.NONE);
        return text -> {
            String ending = text.substring(Math.max(0, text.length() - 16));
            boolean isCommit = COMMIT.matcher(ending).find();
            batch.compareAndSet(Batch.NONE, Batch.writtenBy(text));
            var statement = new Statement(instance, batch.get(), isCommit);
            if (isCommit || ROLLBACK.matcher(ending).find()) {
                batch.set(Batch.NONE);
            }
            return listener.cutsAfter(statement);
        };
    }
}
