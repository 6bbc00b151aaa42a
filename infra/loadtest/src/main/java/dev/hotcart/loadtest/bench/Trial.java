package dev.hotcart.loadtest.bench;

import java.util.List;

/** A row made ready to run: what to warm up, in turn, and then the round that counts. */
record Trial(List<Workload> warmUps, Workload round) {

    static Trial comparing(Workload workload, Workload yardstick) {
        return new Trial(List.of(workload, yardstick), workload.against(yardstick));
    }
}
