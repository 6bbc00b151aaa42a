package dev.hotcart.drop.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.hotcart.common.Problem;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A request in a batch that is worked through drop by drop, because a whole crowd asks about the same one. */
public record DropRequest<T>(long dropId, T body) {

    public static final int PER_BATCH = 500;

    /** @param work returns the outcomes of one drop's requests. An outcome may throw, and so may the work, to refuse all */
    public static <T, R> List<Supplier<R>> byDrop(
            List<DropRequest<T>> batch, BiFunction<Long, List<T>, List<Supplier<R>>> work) {
        Map<Long, Iterator<Supplier<R>>> outcomes = new HashMap<>();
        batch.stream()
                .collect(groupingBy(DropRequest::dropId, mapping(DropRequest::body, toList())))
                .forEach((dropId, bodies) -> {
                    try {
                        outcomes.put(dropId, work.apply(dropId, bodies).iterator());
                    } catch (Problem refusal) {
                        outcomes.put(
                                dropId,
                                Collections.<Supplier<R>>nCopies(bodies.size(), () -> {
                                            throw refusal;
                                        })
                                        .iterator());
                    }
                });
        return batch.stream()
                .map(request -> requireNonNull(outcomes.get(request.dropId())).next())
                .toList();
    }
}
