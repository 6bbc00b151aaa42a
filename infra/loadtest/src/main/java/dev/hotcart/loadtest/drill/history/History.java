package dev.hotcart.loadtest.drill.history;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.process.Disk;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Every call of a drill. Any thread may add to it. */
public final class History {

    private final Queue<Call<?>> calls = new ConcurrentLinkedQueue<>();

    public <R extends Request> Call<R> add(Call<R> call) {
        calls.add(call);
        return call;
    }

    /** In the order in which they were sent. */
    @SuppressWarnings("unchecked")
    public <R extends Request> Stream<Call<R>> of(Class<R> kind) {
        return calls.stream()
                .filter(call -> kind.isInstance(call.request()))
                .map(call -> (Call<R>) call)
                .sorted(comparing(Call::sentAt));
    }

    public <R extends Request> Stream<Call<R>> acknowledged(Class<R> kind) {
        return of(kind).filter(Call::succeeded);
    }

    /** One JSON object to a line. */
    public void writeTo(Path file) {
        Disk.write(
                file,
                of(Request.class)
                        .map(call -> Map.of("kind", call.request().getClass().getSimpleName(), "call", call))
                        .map(line -> JsonMapper.shared().writeValueAsString(line) + "\n")
                        .collect(joining()));
    }
}
