package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import java.util.Collection;
import java.util.Set;

/** Another transaction keeps rows locked. It names them, so that a batch can go on with the requests that need none. */
public class RowsLocked extends Unavailable {

    private final Set<?> keys;

    public RowsLocked(Collection<?> keys) {
        super("unavailable", "What this request needs is locked for now. Nothing was changed; try again.");
        this.keys = Set.copyOf(keys);
    }

    public Set<?> keys() {
        return keys;
    }
}
