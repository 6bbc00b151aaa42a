package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.MysqlTap;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Every third COMMIT reaches MySQL, but its sender never learns how it went. */
final class CommitsCut extends Fault {

    private final AtomicInteger commits = new AtomicInteger();
    private final AtomicBoolean hitAnOrder = new AtomicBoolean();

    CommitsCut(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        rig.mysqlTap().listen(statement -> {
            boolean cut = statement.isCommit() && commits.incrementAndGet() % 3 == 0;
            hitAnOrder.compareAndSet(false, cut && statement.midBatch());
            return cut;
        });
        Await.elapsed(Duration.ofSeconds(3));
        Await.until("the commit of an order is cut", hitAnOrder::get);
    }

    @Override
    public void heal() {
        rig.mysqlTap().listen(MysqlTap.Listener.NONE);
    }
}
