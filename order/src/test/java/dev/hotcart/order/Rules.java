package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Sets up the rules of pricing. Each coupon is new, and a rate is for a region of its own, so tests share a shop. */
record Rules(Client admin) {

    /** Slovenia has over a hundred regions, numbered from 001. */
    private static final AtomicInteger REGIONS = new AtomicInteger();

    /** {@code terms} as in {@code 'percentOff':10}. Returns the code. */
    String coupon(String terms) {
        String code = "Code-" + UUID.randomUUID();
        admin.post("/admin/coupons", json("{'code':'%s',%s}", code, terms)).expect(201);
        return code;
    }

    long usesOf(String code) {
        return admin.get("/admin/coupons?code=" + code).expect(200).number("/items/0/uses");
    }

    /** Returns the {@code shipTo} field of an address that pays it. */
    String taxedAddress(double percent, boolean included) {
        String region = "%03d".formatted(REGIONS.incrementAndGet());
        admin.post(
                        "/admin/tax-rates",
                        json(
                                "{'name':'Tax','country':'SI','region':'%s','percent':%s,'included':%b}",
                                region, percent, included))
                .expect(201);
        return json(
                "'shipTo':{'name':'Ada','street':'1 Main St','city':'Bled','region':'%s','country':'Slovenia'}",
                region);
    }

    /** {@code terms} are further fields of the body. */
    static String basket(String terms, Object... itemsAndQuantities) {
        String lines = Stream.of(itemsAndQuantities)
                .gather(Gatherers.windowFixed(2))
                .map(line -> json("{'sku':'%s','quantity':%s}", ((Item) line.get(0)).sku(), line.get(1)))
                .collect(joining(","));
        return json("{'lines':[%s]%s}", lines, terms.isEmpty() ? "" : "," + terms);
    }

    static String withCoupon(String code) {
        return json("'coupon':'%s'", code);
    }
}
