package dev.hotcart.loadtest.bench;

import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Stack;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Nginx;
import dev.hotcart.infra.server.Shop;
import dev.hotcart.loadtest.Jvm;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.ReplicationFlags;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.ShopClient;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The benchmark's running stack, and the tools that its workloads share. */
final class Rig implements AutoCloseable {

    static final int CONNECTIONS = 128;
    static final long AMPLE_STOCK = 1_000_000_000;
    static final long PRICE = 1_000;

    private static final int CUSTOMERS = 10_000;

    private final ScratchStack scratch;
    private final Database database;
    private final Admin admin;
    private final Wrk wrk;
    private final Seeds seeds;
    private final Backlog backlog;
    private final Strangers strangers = new Strangers(this);
    private int skus;

    Rig(ScratchStack scratch) {
        Stack stack = scratch.stack();
        stack.start(System.out::println);
        this.scratch = scratch;
        stopSecondInstance();
        database = new Database(scratch);
        requireDurability();
        admin = Admin.logIn(scratch.shops().getFirst());
        List<Admin.Customer> customers = admin.createCustomers(CUSTOMERS);
        wrk = new Wrk(instance().directory().resolveSibling("wrk"));
        wrk.provide("tokens.txt", customers.stream().map(Admin.Customer::token).collect(joining("\n")));
        seeds = new Seeds(database, admin);
        backlog = new Backlog(database, stack.servers().kafka());
    }

    static ScratchStack newStack(String name, List<Row> rows, ReplicationFlags replication) {
        return new ScratchStack(
                name,
                rows.contains(Row.TWO_INSTANCES) ? 2 : 1,
                replication.with(RedisTopology.SINGLE),
                Map.of(
                        Shop.JIT,
                        "full",
                        // The other rows warm an instance up themselves.
                        "HOTCART_WARM_UP_TIME",
                        rows.contains(Row.FIRST_SECONDS) ? "2m" : "0s",
                        "HOTCART_RATE_LIMIT_ENABLED",
                        "true",
                        "HOTCART_RATE_LIMIT_REQUESTS_QUOTA",
                        "100000000",
                        "HOTCART_WEBHOOK_SECRET",
                        Payments.SECRET,
                        "HOTCART_SHOP_CURRENCY",
                        Seeds.CURRENCY,
                        // Or the unpaid orders of one row would close during another.
                        "HOTCART_ORDER_PAY_WITHIN",
                        "24h"));
    }

    Admin admin() {
        return admin;
    }

    Database database() {
        return database;
    }

    Wrk wrk() {
        return wrk;
    }

    Seeds seeds() {
        return seeds;
    }

    Strangers strangers() {
        return strangers;
    }

    ShopClient shop() {
        return scratch.shops().getFirst();
    }

    /** That of the instance which was started last, and so is the coldest. */
    Jvm jvm() {
        return new Jvm(scratch.stack().instances().stream()
                .filter(ServerProcess::isRunning)
                .toList()
                .getLast());
    }

    private ServerProcess instance() {
        return scratch.stack().instances().getFirst();
    }

    /** Returns the time from the start of the new process until it is ready. */
    Duration restart() {
        instance().stop();
        long start = System.nanoTime();
        instance().start();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    List<ShopClient> startSecondInstance() {
        scratch.stack().start();
        return scratch.shops();
    }

    void stopSecondInstance() {
        scratch.stack().instances().stream().skip(1).forEach(ServerProcess::stop);
    }

    /** With the settings that are shipped, in front of the first instance. */
    ShopClient startNginx() {
        var home = new Home(scratch.home());
        var nginx = new ServerProcess(home, Nginx.in(home, List.of(instance().endpoint())));
        scratch.onClose(nginx::stop);
        nginx.start();
        return new ShopClient(URI.create("http://" + nginx.endpoint()));
    }

    String newSku(long units) {
        String sku = "HOT-" + ++skus;
        admin.createProduct("Hot item", sku, PRICE);
        admin.addStock(sku, units);
        return sku;
    }

    /** Waits for the round's events, which would otherwise slow whatever is measured next. */
    Sample drained(Sample round) {
        return round.with(Metric.DRAIN, backlog.secondsToDrain());
    }

    @Override
    public void close() {
        backlog.close();
    }

    private void requireDurability() {
        for (String setting : List.of("innodb_flush_log_at_trx_commit", "sync_binlog", "log_bin")) {
            if (database.number("SELECT @@GLOBAL." + setting) != 1) {
                throw new LoadTestException("The benchmark needs %s = 1: see infra/mysql/my.cnf.".formatted(setting));
            }
        }
        System.out.println("MySQL syncs its redo log and its binary log at every commit");
    }
}
