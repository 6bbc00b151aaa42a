package dev.hotcart.catalog;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LargeProductsTest {

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();

    @Test
    void aPageOfLargeProductsIsCutShortAndItsCursorGoesOnFromThere() {
        String category = admin.post("/admin/categories", json("{'name':'Large'}"))
                .expect(201)
                .id();
        List<String> created =
                Stream.generate(() -> createLargest(category)).limit(5).toList();

        List<String> listed = new ArrayList<>();
        String cursor = Long.toString(Long.MAX_VALUE);
        while (!cursor.isEmpty()) {
            Answer page = admin.get("/products?limit=100&category=" + category + "&cursor=" + cursor)
                    .expect(200);
            assertThat(page.at("/items")).hasSizeBetween(1, 2);
            listed.addAll(page.texts("/items", "id"));
            cursor = page.text("/nextCursor");
        }

        assertThat(listed).isEqualTo(created.reversed());
    }

    /** About 450 kB. */
    private String createLargest(String category) {
        String options = IntStream.range(0, 10)
                .mapToObj(i -> json("'%d%s':'%s'", i, "色".repeat(49), "青".repeat(100)))
                .collect(joining(","));
        String variants = IntStream.range(100, 200)
                .mapToObj(i -> json(
                        "{'sku':'%s','price':1,'options':{%s}}",
                        UUID.randomUUID(), options.replaceFirst("青青青", "" + i)))
                .collect(joining(","));
        return admin.post(
                        "/admin/products",
                        json("{'name':'Large','categoryId':'%s','variants':[%s]}", category, variants))
                .expect(201)
                .id();
    }
}
