package dev.hotcart.analytics;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** The one shop of this module's tests. Its days begin eight hours before those of UTC. */
public final class AnalyticsShop {

    public static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");

    private AnalyticsShop() {}

    public static TestShop get() {
        return TestShop.with("hotcart.shop.zone=" + ZONE);
    }

    public static LocalDate today() {
        return LocalDate.ofInstant(get().clock().instant(), ZONE);
    }

    /** Gives a test a day of its own. The admin's login lasts for seven of these. */
    public static LocalDate startNextDay() {
        get().clock().advanceTo(today().plusDays(1).atStartOfDay(ZONE).toInstant());
        return today();
    }

    /** Every item of a board, page by page, as in {@code 1 MUG 12}. */
    public static List<String> board(Client reader, String path, String member, String score) {
        List<String> items = new ArrayList<>();
        String cursor = "";
        do {
            Answer page = reader.get(path + "&cursor=" + cursor).expect(200);
            page.at("/items")
                    .forEach(item ->
                            items.add(item.get("rank") + " " + item.get(member).asString() + " " + item.get(score)));
            cursor = page.text("/nextCursor");
        } while (!cursor.isEmpty());
        return items;
    }
}
