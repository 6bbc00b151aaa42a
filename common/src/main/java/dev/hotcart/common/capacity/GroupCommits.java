package dev.hotcart.common.capacity;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.springframework.stereotype.Component;

/** Starts each {@link GroupCommit}, and stops it with the shop. */
@Component
public class GroupCommits implements AutoCloseable {

    private final List<GroupCommit<?, ?>> started = new CopyOnWriteArrayList<>();
    private final Rush rush;

    GroupCommits(Rush rush) {
        this.rush = rush;
    }

    /**
     * @param work returns an outcome for each request, in their order, or throws {@link RowsLocked}. It runs on workers'
     *     threads
     * @param weightOf how many lines a request has
     * @param rowsOf the keys of the rows that a request needs, as {@link RowsLocked} names them
     */
    public <T, R> GroupCommit<T, R> start(
            String name, Function<List<T>, List<R>> work, ToIntFunction<T> weightOf, Function<T, Set<?>> rowsOf) {
        GroupCommit<T, R> groupCommit = new GroupCommit<>(name, work, weightOf, rowsOf, rush);
        started.add(groupCommit);
        return groupCommit;
    }

    @Override
    public void close() {
        started.forEach(GroupCommit::close);
    }
}
