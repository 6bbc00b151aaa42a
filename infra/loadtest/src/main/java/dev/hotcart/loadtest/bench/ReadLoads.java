package dev.hotcart.loadtest.bench;

/** Workloads that only read. */
record ReadLoads(Rig rig) {

    /** One constant request with no token: the cheapest that the shop and wrk can be. */
    Workload noOp() {
        return seconds ->
                rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "no-op").toSample();
    }

    Workload hotProduct() {
        return products(1, "customers");
    }

    Workload hotProductWithNoToken() {
        return products(1, "anonymous");
    }

    Workload skewed() {
        return products(Seeds.PRODUCTS, "customers");
    }

    private Workload products(int count, String readers) {
        rig.seeds().catalog();
        return seconds -> rig.drained(rig.wrk()
                .run(rig.shop(), Rig.CONNECTIONS, seconds, "reads", Integer.toString(count), readers)
                .toSample());
    }
}
