package dev.hotcart.loadtest.drill.fault;

import java.util.List;

/** An operator appoints another member, as before maintenance. */
final class PrimarySwitched extends PrimaryLost {
    private final int successor;

    PrimarySwitched(Scene scene) {
        super(scene);
        successor = scene.random().nextInt(2);
    }

    @Override
    void takeAway() {
        List<String> secondaries = rig.database()
                .query(
                        "SELECT member_id FROM performance_schema.replication_group_members WHERE member_role = 'SECONDARY' ORDER BY 1",
                        row -> row.getString(1));
        rig.database()
                .query(
                        "SELECT group_replication_set_as_primary(?)",
                        row -> row.getString(1),
                        secondaries.get(successor));
    }

    @Override
    public boolean expelsAMember() {
        return false;
    }
}
