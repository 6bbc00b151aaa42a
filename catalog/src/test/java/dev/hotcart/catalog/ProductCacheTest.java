package dev.hotcart.catalog;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.redisson.api.RMap;

class ProductCacheTest {

    /** Shorter than the local TTL, so that only an invalidation can end the wait. */
    private static final Duration BEFORE_EXPIRY = Duration.ofSeconds(10);

    private final TestShop shop = TestShop.shared();
    private final Item item = shop.newItem(100);

    @Test
    void underReadLoadAnEditShowsAtOnceHereAndSoonElsewhere() throws Exception {
        AtomicBoolean editing = new AtomicBoolean(true);
        Future<List<Boolean>> readers = CompletableFuture.supplyAsync(() -> atOnce(4, instance -> {
            while (editing.get()) {
                priceOn(instance);
            }
            return true;
        }));
        try {
            LongStream.rangeClosed(101, 120).forEach(price -> {
                item.reprice(price).expect(200);
                assertThat(priceOn(0)).isEqualTo(price);
                assertThat(shop.visitor().on(1).get("/products?limit=1").number("/items/0/variants/0/price"))
                        .isEqualTo(price);
                await().atMost(BEFORE_EXPIRY).until(() -> priceOn(1) == price);
            });
        } finally {
            editing.set(false);
            readers.get();
        }
    }

    @Test
    void anEditMadeWhileRedisIsDownIsWhatEveryoneReadsOnceItIsBack() {
        assertThat(List.of(priceOn(0), priceOn(1))).containsOnly(100L);
        RMap<String, String> inRedis = shop.backends().redis().getMap("catalog:v2:products:" + item.productId());

        shop.during(shop.backends().redisLink().down(), () -> {
            item.reprice(200).expect(200);
            assertThat(priceOn(0)).isEqualTo(200);
            assertThat(inRedis.get("value")).contains("\"price\":100");
        });

        await("the event repeats the invalidation").atMost(BEFORE_EXPIRY).until(() -> !inRedis.containsKey("value"));
        assertThat(priceOn(0)).isEqualTo(200);
        await().atMost(BEFORE_EXPIRY).until(() -> priceOn(1) == 200);
    }

    @Test
    void tenThousandUnknownIdsCauseFewQueries() {
        shop.admin().post("/admin/product-filter/rebuild").expect(200);
        Random random = new Random(1);
        long real = Long.parseLong(item.productId());
        long[] ids = LongStream.concat(random.longs(8_000, 1, real), random.longs(2_000, real, Long.MAX_VALUE))
                .toArray();
        long before = productQueries();

        assertThat(inTurns(ids.length, 8, i -> shop.bean(i % 2, Catalog.class).product(ids[i])))
                .containsOnly(Optional.empty());

        assertThat(productQueries() - before).isLessThan(200);
    }

    @Test
    void fiveHundredReadersOfAColdProductCauseOneQuery() {
        long before = productQueries();

        assertThat(atOnce(500, i -> shop.bean(i % 2, Catalog.class).product(Long.parseLong(item.productId()))))
                .allMatch(Optional::isPresent);

        assertThat(productQueries() - before).isOne();
    }

    @Test
    void tenThousandReadsOfOneProductCauseAHandfulOfRedisReads() {
        long before = readsPastTheLocalLevel();

        assertThat(IntStream.range(0, 10_000)
                        .mapToObj(i -> shop.bean(i % 2, Catalog.class).product(Long.parseLong(item.productId()))))
                .allMatch(Optional::isPresent);

        assertThat(readsPastTheLocalLevel() - before).isBetween(2L, 5L);
    }

    @Test
    void neitherAnEmptyCacheNorAnEmptyOrOldFilterHidesAProduct() {
        shop.clock().advance(Duration.ofMinutes(2));
        assertThat(shop.admin().post("/admin/product-filter/rebuild").number("/ids"))
                .isPositive();
        Item newerThanTheFilter = shop.newItem(100);
        shop.admin().delete("/admin/caches/products").expect(200);
        List.of(item, newerThanTheFilter)
                .forEach(product -> shop.visitor().on(1).get(product.path()).expect(200));

        Item afterAFlush = shop.newItem(100);
        shop.backends().flushRedis();
        shop.visitor().on(1).get(afterAFlush.path()).expect(200);
        await().until(() -> shop.backends().redis().getKeys().countExists("{catalog:v1:product-filter}:bits") == 1);
    }

    @Test
    void aProductMadeWhileRedisIsDownIsFoundThenAndLater() {
        List<Item> made = new ArrayList<>();

        shop.during(shop.backends().redisLink().down(), () -> {
            made.add(shop.newItem(100));
            shop.visitor().on(0).get(made.getFirst().path()).expect(200);
        });

        shop.visitor().on(1).get(made.getFirst().path()).expect(200);
    }

    @Test
    void anUnchangedProductAnswers304() {
        Client browser = shop.visitor()
                .with("If-None-Match", shop.visitor().get(item.path()).header("ETag"));

        browser.on(1).get(item.path()).expect(304);
        item.reprice(200).expect(200);
        browser.get(item.path()).expect(200);
    }

    @Test
    void anAdminCanInspectEmptyAndWarmTheCache() {
        assertThat(shop.admin().post("/admin/caches/products/warm-up").number("/keys"))
                .isPositive();

        Answer report = shop.admin().get("/admin/redis").expect(200);
        assertThat(report.texts("/caches", "name")).containsExactly("categories", "products");
        assertThat(report.number("/servers/0/usedMemoryBytes")).isPositive();
        assertThat(report.number("/servers/0/biggestKeys/0/bytes")).isPositive();

        assertThat(shop.admin().delete("/admin/caches/products").number("/keys"))
                .isPositive();
        // The event of the item's creation can still arrive, and write its key again.
        await().until(this::emptyingRemovesTheItem);
        shop.admin().delete("/admin/caches/everything").expectProblem(404, "not-found");
    }

    private boolean emptyingRemovesTheItem() {
        shop.admin().delete("/admin/caches/products").expect(200);
        return shop.backends().redis().getKeys().countExists("catalog:v2:products:" + item.productId()) == 0;
    }

    private long priceOn(int instance) {
        return shop.visitor().on(instance).get(item.path()).expect(200).number("/variants/0/price");
    }

    private long productQueries() {
        return shop.backends().statementsLike("SELECT `p` . `id`%JSON_OBJECT%");
    }

    private long readsPastTheLocalLevel() {
        return IntStream.range(0, 2)
                .mapToObj(i -> shop.admin().on(i).get("/admin/redis"))
                .mapToLong(report -> report.number("/caches/1/reads/redis") + report.number("/caches/1/reads/mysql"))
                .sum();
    }
}
