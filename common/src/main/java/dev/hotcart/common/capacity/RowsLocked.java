package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Another transaction keeps rows locked. It names them, so that a batch can go on with the requests that need none. */
public class RowsLocked extends Unavailable {

    private final Set<?> keys;

    public RowsLocked(Collection<?> keys) {
        super("unavailable", "What this request needs is locked for now. Nothing was changed; try again.");
        this.keys = Set.copyOf(keys);
    }

    /** Runs the jobs together, and again without those that turn out to need locked rows, which fail. */
    public static <T, R> void workAround(
            List<Job<T, R>> jobs, Function<T, Set<?>> keysOf, Consumer<List<Job<T, R>>> work) {
        if (jobs.isEmpty()) {
            return;
        }
        try {
            work.accept(jobs);
        } catch (RowsLocked locked) {
            List<Job<T, R>> others = Jobs.failWhere(
                    jobs, job -> !Collections.disjoint(keysOf.apply(job.request()), locked.keys), locked);
            if (others.size() == jobs.size()) {
                throw locked;
            }
            workAround(others, keysOf, work);
        }
    }

    public Set<?> keys() {
        return keys;
    }
}
