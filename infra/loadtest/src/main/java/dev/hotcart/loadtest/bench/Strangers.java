package dev.hotcart.loadtest.bench;

/** Customers who logged in some time ago, so that only MySQL knows them. Each is used once. A token is a number. */
final class Strangers {
    /** More would run out of tokens, and show as failures. */
    private static final int MAX_PER_SECOND = 15_000;

    private final Rig rig;
    private long seeded;
    private long used;

    Strangers(Rig rig) {
        this.rig = rig;
    }

    void prepareFor(int seconds) {
        long wanted = used + (long) seconds * MAX_PER_SECOND;
        if (seeded < wanted) {
            rig.seeds().loggedInCustomers(seeded + 1, wanted);
            seeded = wanted;
        }
    }

    Wrk.Result order(String sku, int seconds) {
        prepareFor(seconds);
        Wrk.Result result =
                rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "strangers", sku, Long.toString(used + 1));
        // Some were sent and not yet answered, and wrk makes one more request to check the script.
        used += result.answers() + Rig.CONNECTIONS + 1;
        return result;
    }
}
