package dev.hotcart.drop;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.order.Auditor;
import dev.hotcart.order.OrderBooks;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A drop that starts in a minute and lasts an hour, on new SKUs that cost 1000 each. */
public record TestDrop(TestShop shop, String id, List<Item> sizes, Instant startsAt) {
    private static final Duration LENGTH = Duration.ofHours(1);

    /** {@code terms} are the mode, the limit and any others, as in {@code 'mode':'open','limitPerCustomer':1}. */
    public static TestDrop of(TestShop shop, String terms, int... unitsOfEachSize) {
        List<Item> sizes = IntStream.of(unitsOfEachSize)
                .mapToObj(units -> units == 0 ? shop.newItem(1000) : shop.newItem(1000, units))
                .toList();
        Instant start = shop.clock().instant().plusSeconds(60);
        String id = shop.admin()
                .post("/admin/drops", body(sizes, start, terms))
                .expect(201)
                .id();
        return new TestDrop(shop, id, sizes, start);
    }

    public static TestDrop draw(TestShop shop, int... unitsOfEachSize) {
        return of(shop, "'mode':'draw','limitPerCustomer':2", unitsOfEachSize);
    }

    public static TestDrop line(TestShop shop, int... unitsOfEachSize) {
        return of(shop, "'mode':'line','limitPerCustomer':2,'turnSeconds':120", unitsOfEachSize);
    }

    public static String body(List<Item> sizes, Instant start, String terms) {
        String skus = sizes.stream().map(size -> "'" + size.sku() + "'").collect(joining(","));
        return json(
                "{'name':'Shoe','skus':[%s],'startsAt':'%s','endsAt':'%s',%s}", skus, start, start.plus(LENGTH), terms);
    }

    public Item size(int index) {
        return sizes.get(index);
    }

    public String path() {
        return "/drops/" + id;
    }

    public TestDrop start() {
        shop.clock().advanceTo(startsAt);
        return this;
    }

    public void runOut() {
        shop.clock().advanceTo(startsAt.plus(LENGTH));
    }

    public Answer enter(Client customer, int size, int quantity) {
        return enter(customer, size, quantity, "");
    }

    /** {@code more} is further fields, as in {@code ,'coupon':'X'}. */
    public Answer enter(Client customer, int size, int quantity, String more) {
        return customer.put(
                path() + "/entry",
                json("{'sku':'%s','quantity':%d%s}", size(size).sku(), quantity, more));
    }

    public Answer join(Client customer) {
        return customer.put(path() + "/entry", "{}");
    }

    /** Lets each join, starts the line, and returns them in its order. */
    public List<Client> joinAndStart(List<Client> customers) {
        Map<String, Client> byEntry =
                customers.stream().collect(toMap(each -> join(each).expect(200).id(), each -> each));
        return start().awaitRanking().stream().map(byEntry::get).toList();
    }

    public List<String> awaitRanking() {
        await().until(() -> shop.visitor().get(path() + "/draw").status() == 200);
        return ranking("entryId");
    }

    public void awaitLine(long serving, long unitsLeft) {
        await().untilAsserted(
                        () -> assertThat(shop.visitor().get(path() + "/line").body())
                                .isEqualTo(json("{'serving':%d,'unitsLeft':%d}", serving, unitsLeft)));
    }

    public Answer entryOf(Client customer) {
        return customer.get(path() + "/entry");
    }

    public Answer awaitState(Client customer, String state) {
        return await().until(
                        () -> entryOf(customer), entry -> entry.text("/state").equals(state));
    }

    /** Enters each for one unit of the first size, starts the draw, and answers them in rank order. */
    public List<Client> enterAndStart(List<Client> customers) {
        Map<String, Client> byEntry = customers.stream()
                .collect(toMap(each -> enter(each, 0, 1).expect(200).id(), each -> each));
        return start().ranking("entryId").stream().map(byEntry::get).toList();
    }

    /** One field of each entry, in rank order. */
    public List<String> ranking(String field) {
        List<String> values = new ArrayList<>();
        String cursor = "";
        do {
            Answer page = shop.visitor()
                    .get(path() + "/draw?limit=40" + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .expect(200);
            values.addAll(page.texts("/items", field));
            cursor = page.text("/nextCursor");
        } while (!cursor.isEmpty());
        return values;
    }

    /** Entries, waiting, winners, paid and lapsed. */
    public List<Long> results(int size) {
        Answer results = shop.admin().get("/admin" + path() + "/results").expect(200);
        return Stream.of("entries", "waiting", "winners", "paid", "lapsed")
                .map(field -> results.number("/items/" + size + "/" + field))
                .toList();
    }

    public static List<String> auditOf(TestShop shop) {
        return shop.bean(0, Auditor.class).mismatches(10).stream()
                .map(OrderBooks.Mismatch::detail)
                .toList();
    }
}
