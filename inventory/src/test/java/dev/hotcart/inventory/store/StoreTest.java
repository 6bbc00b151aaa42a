package dev.hotcart.inventory.store;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoreTest {

    private final TestShop shop = TestShop.shared();

    @Test
    void storesWithinTheRadiusComeNearestFirst() {
        open("Versailles", 48.8049, 2.1204).expect(201);
        open("Louvre 卢浮宫 🛒", 48.8606, 2.3376).expect(201);
        open("Lyon", 45.7640, 4.8357).expect(201);
        String search = "/stores?lat=48.8566&lon=2.3522&radiusKm=30";

        Answer found = shop.visitor().on(1).get(search).expect(200);

        assertThat(found.texts("/items", "name")).containsExactly("Louvre 卢浮宫 🛒", "Versailles");
        assertThat(found.at("/items/0/distanceKm").doubleValue()).isCloseTo(1.157, within(0.005));
        String cursor = shop.visitor().get(search + "&limit=1").text("/nextCursor");
        assertThat(shop.visitor().get(search + "&cursor=" + cursor).texts("/items", "name"))
                .containsExactly("Versailles");
    }

    @Test
    void anEmptiedRedisIsRebuiltAndThenSparesMysql() {
        open("Sydney", -33.8688, 151.2093).expect(201);
        shop.backends().flushRedis();

        assertThat(namesNear(-33.87, 151.2)).containsExactly("Sydney");
        long queries = shop.backends().statementsLike("SELECT%FROM `store`%");
        assertThat(namesNear(-33.87, 151.2)).containsExactly("Sydney");
        assertThat(shop.backends().statementsLike("SELECT%FROM `store`%"))
                .isPositive()
                .isEqualTo(queries);
    }

    @Test
    void aStoreOpenedWithoutRedisIsFoundDuringAndAfterTheOutage() {
        open("Lima", -12.0464, -77.0428).expect(201);
        assertThat(namesNear(-12.04, -77.04)).containsExactly("Lima");

        shop.during(shop.backends().redisLink().down(), () -> {
            open("Callao", -12.0566, -77.1181).expect(201);
            assertThat(namesNear(-12.04, -77.04)).containsExactly("Lima", "Callao");
        });

        await().untilAsserted(() -> assertThat(namesNear(-12.04, -77.04)).containsExactly("Lima", "Callao"));
    }

    @Test
    void storesOnTheEdgesOfTheMapAreFound() {
        namesNear(0, 0);
        open("East", 10, 180).expect(201);
        open("West", 10.01, -180).expect(201);
        open("North", 85.05112878, 0).expect(201);
        open("South", -85.05112878, 0).expect(201);
        namesNear(0, 0);

        assertThat(namesNear(10, 179.99)).containsExactly("East", "West");
        assertThat(namesNear(10, -179.99)).containsExactly("East", "West");
        assertThat(namesNear(85.05112878, 0)).containsExactly("North");
        assertThat(namesNear(-85.05112878, 0)).containsExactly("South");
        assertThat(shop.visitor()
                        .get("/stores?lat=80&lon=170&radiusKm=20040&limit=100")
                        .texts("/items", "name"))
                .contains("East", "West", "North", "South");
    }

    @Test
    void coordinatesThatRedisCannotIndexAreRefused() {
        open("Pole", 85.06, 180.1).expectInvalid("lat", "lon");
        shop.visitor().get("/stores?lat=-86&lon=181&radiusKm=0").expectInvalid("lat", "lon", "radiusKm");
        shop.visitor().get("/stores?lat=north&lon=0&radiusKm=1").expectInvalid("lat");
        shop.visitor().get("/stores?lat=NaN&lon=0&radiusKm=1").expect(400);
        shop.visitor().get("/stores").expectInvalid("lat", "lon", "radiusKm");
    }

    private Answer open(String name, double lat, double lon) {
        return shop.admin().post("/admin/stores", json("{'name':'%s','lat':%s,'lon':%s}", name, lat, lon));
    }

    private List<String> namesNear(double lat, double lon) {
        return shop.visitor()
                .get("/stores?lat=" + lat + "&lon=" + lon + "&radiusKm=20")
                .expect(200)
                .texts("/items", "name");
    }
}
