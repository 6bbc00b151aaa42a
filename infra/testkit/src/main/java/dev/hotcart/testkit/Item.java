package dev.hotcart.testkit;

import static dev.hotcart.testkit.Json.json;

import java.time.Instant;

/** A product with one SKU, and what an admin does with it. */
public record Item(String sku, String productId, Client admin) {

    public record Stock(long available, long reserved, long sold) {}

    public Answer restock(long units) {
        return admin.withNewKey()
                .post("/admin/stock/adjustments", json("{'sku':'%s','delta':%d,'reason':'Test'}", sku, units));
    }

    public Answer reprice(long price) {
        return admin.put("/admin/prices", json("{'sku':'%s','price':%d}", sku, price));
    }

    /** {@code more} is further fields, as in {@code ,'limitPerCustomer':1}. */
    public Answer scheduleSale(long price, Instant startsAt, Instant endsAt, String more) {
        return admin.post(
                "/admin/sales",
                json("{'sku':'%s','price':%d,'startsAt':'%s','endsAt':'%s'%s}", sku, price, startsAt, endsAt, more));
    }

    public Stock stock() {
        Answer level = admin.get("/admin/stock?sku=" + sku).expect(200);
        return new Stock(level.number("/available"), level.number("/reserved"), level.number("/sold"));
    }

    public String path() {
        return "/products/" + productId;
    }
}
