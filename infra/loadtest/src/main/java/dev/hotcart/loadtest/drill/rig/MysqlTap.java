package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.ServerProcess;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads what the instances send to MySQL, so that a fault can strike at a chosen point of a transaction. */
public final class MysqlTap {
    /** Ends the name of the SKU that most buyers want. */
    public static final String HOT_SUFFIX = "-HOT";

    /**
     * What an instance is about to send.
     *
     * @param midBatch its transaction has locked the hot SKU's stock and written orders for it
     */
    public record Statement(String instance, boolean midBatch, boolean isCommit) {
        public boolean isMidBatchOn(ServerProcess process) {
            return midBatch && instance.equals(process.name());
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
        var midBatch = new AtomicBoolean();
        return text -> {
            String ending = text.substring(Math.max(0, text.length() - 16));
            boolean isCommit = COMMIT.matcher(ending).find();
            midBatch.compareAndSet(false, text.contains("INSERT INTO order_line") && text.contains(HOT_SUFFIX));
            var statement = new Statement(instance, midBatch.get(), isCommit);
            midBatch.compareAndSet(isCommit || ROLLBACK.matcher(ending).find(), false);
            return listener.cutsAfter(statement);
        };
    }
}
