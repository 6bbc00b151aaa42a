package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;

/** Makes every master forget something, several times over. */
final class RedisFlushed extends Fault {

    private static final int TIMES = 4;

    private final String command;

    RedisFlushed(Scene scene, String command) {
        super(scene);
        this.command = command;
    }

    @Override
    public void strike() {
        for (int i = 0; i < TIMES; i++) {
            rig.redisMasters().forEach(master -> master.run(command));
            Await.elapsed(SHORT.dividedBy(TIMES));
        }
    }
}
