package dev.hotcart.common.capacity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

final class Jobs {

    private Jobs() {}

    /** Answers the other jobs. */
    static <T, R> List<Job<T, R>> failWhere(
            List<Job<T, R>> jobs, Predicate<Job<T, R>> condition, RuntimeException failure) {
        List<Job<T, R>> others = new ArrayList<>();
        for (Job<T, R> job : jobs) {
            if (condition.test(job)) {
                job.fail(failure);
            } else {
                others.add(job);
            }
        }
        return others;
    }
}
