package dev.hotcart.loadtest.drill.fault;

/** SIGSTOP with a batch's COMMIT on its way. The member wakes after its successor has sold, and believes that it leads. */
final class PrimaryFrozen extends PrimaryLost {
    PrimaryFrozen(Scene scene) {
        super(scene);
    }

    @Override
    void takeAway() {
        rig.mysqlTap().atNext(next -> next.midBatch() && next.isCommit(), primary::freeze);
    }

    @Override
    void bringBack() {
        primary.thaw();
    }
}
