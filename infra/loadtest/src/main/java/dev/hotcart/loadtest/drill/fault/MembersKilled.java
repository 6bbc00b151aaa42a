package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Parallel;
import dev.hotcart.loadtest.drill.rig.Await;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** kill -9 of the one MySQL, or of a group's majority or all its members. That takes an operator, whose part is another {@code up}. */
final class MembersKilled extends Fault {
    private final List<ServerProcess> victims;

    MembersKilled(Scene scene, int count) {
        super(scene);
        List<ServerProcess> members = new ArrayList<>(rig.stack().mysqlMembers());
        Collections.shuffle(members, scene.random());
        victims = members.stream().limit(count).toList();
    }

    @Override
    public void strike() {
        Parallel.forEach(victims, ServerProcess::kill);
        Await.elapsed(SHORT);
    }

    @Override
    public void heal() {
        rig.stack().start();
    }
}
