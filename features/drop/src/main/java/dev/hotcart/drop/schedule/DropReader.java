package dev.hotcart.drop.schedule;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

@Service
class DropReader implements AutoCloseable {
    private static final int MAX_PAGE_SKUS = 2_000;

    private final Limit lists;
    private final Batcher<DropRequest<Long>, Supplier<DropDetails>> lookups =
            new Batcher<>("drop-reads", DropRequest.PER_BATCH, batch -> DropRequest.byDrop(batch, this::readOnce));
    private final DropTable table;
    private final Drops drops;

    DropReader(DropTable table, Drops drops, Limits limits) {
        this.lists = limits.named("drop-lists");
        this.table = table;
        this.drops = drops;
    }

    DropDetails get(long id) {
        return lookups.submit(new DropRequest<>(id, id)).get();
    }

    Page<DropDetails> list(Paging paging) {
        return lists.call(() -> paging.toPage(
                        table.newest(paging), Drop::id, drop -> drop.skus().size(), MAX_PAGE_SKUS)
                .map(drop -> drops.closedIfDue(drop).details()));
    }

    private List<Supplier<DropDetails>> readOnce(long id, List<Long> requests) {
        DropDetails drop = drops.get(id).details();
        return Collections.nCopies(requests.size(), () -> drop);
    }

    @Override
    public void close() {
        lookups.close();
    }
}
