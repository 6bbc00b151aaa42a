package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;

/** Redis is over its memory limit, so it answers reads and refuses writes. */
final class RedisFull extends Fault {

    RedisFull(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        limitMemoryTo("1");
        Await.elapsed(SHORT);
    }

    @Override
    public void heal() {
        limitMemoryTo("1gb");
    }

    private void limitMemoryTo(String bytes) {
        rig.redis().forEach(server -> server.run("CONFIG SET maxmemory " + bytes));
    }
}
