package dev.hotcart.analytics;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {

    private final TestShop shop = AnalyticsShop.get();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /leaderboards/best-sellers?period=month         | period must be day, week or all
            /leaderboards/most-viewed?period=DAY            | period must be day, week or all
            /leaderboards/best-sellers?date=2026-02-30      | date must be a date such as 2030-01-31
            /leaderboards/most-viewed?period=all&date=1/2/3 | date must be a date such as 2030-01-31
            /leaderboards/best-sellers?date=%2B99999-12-31  | date must be in the years 1970 to 9998
            /leaderboards/best-sellers?limit=101            | limit must be less than or equal to 100
            /leaderboards/best-sellers/rank                 | sku is required
            /leaderboards/best-sellers/rank?sku=            | sku must be 1 to 64 printable characters
            /leaderboards/most-viewed/rank?productId=mug    | productId must be a whole number
            /admin/visitors?from=2026-01-02&to=2026-01-01   | to must not be before from
            /admin/visitors?from=2026-01-01&to=2026-04-03   | to must make a range of at most 92 days
            /admin/visitors?from=yesterday                  | from must be a date such as 2030-01-31
            /admin/active-customers?date=2026-13-01         | date must be a date such as 2030-01-31
            """)
    void aBadQueryIsToldWhatIsWrong(String path, String detail) {
        assertThat(shop.admin().get(path).expectProblem(400, "invalid-request").text("/detail"))
                .isEqualTo(detail);
    }

    @Test
    void daysWithoutTrafficAreEmpty() {
        assertThat(shop.admin()
                        .get("/admin/visitors?from=2001-01-01&to=2001-04-02")
                        .body())
                .isEqualTo(json("{'uniqueVisitors':0,'views':0}"));
        for (String board : List.of("best-sellers", "most-viewed")) {
            assertThat(shop.visitor()
                            .get("/leaderboards/" + board + "?date=2001-01-01")
                            .expect(200)
                            .at("/items"))
                    .isEmpty();
            assertThat(shop.visitor()
                            .get("/leaderboards/" + board + "?period=all&cursor=" + Long.MAX_VALUE)
                            .expect(200)
                            .at("/items"))
                    .isEmpty();
        }
    }
}
