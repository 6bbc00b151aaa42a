package dev.hotcart.shopper.wishlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WishlistTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();
    private final long customerId = Long.parseLong(customer.id());
    private final Item item = shop.newItem(100);

    @Test
    void wishingTwiceCountsOnce() {
        Crowd.atOnce(8, i -> wish(customer.on(i), item).expect(200));
        wish(shop.newCustomer(), item).expect(200);

        assertThat(wished()).containsExactly(item.productId());
        assertThat(shop.visitor().get(item.path() + "/wishes").number("/wishes"))
                .isEqualTo(2);

        Crowd.atOnce(
                8,
                i -> customer.on(i).delete("/me/wishlist/" + item.productId()).expect(200));

        assertThat(wished()).isEmpty();
        assertThat(shop.visitor().get(item.path() + "/wishes").number("/wishes"))
                .isEqualTo(1);
        await().untilAsserted(() -> assertThat(shop.backends().topic("wishlist").typesOf(customer.id()))
                .containsExactly("wishlist.added", "wishlist.removed"));
    }

    @Test
    void aFriendComparesListsUntilTheCodeIsRevoked() {
        Client friend = shop.newCustomer().on(1);
        Item onlyOwners = shop.newItem(100);
        List.of(item, onlyOwners).forEach(wanted -> wish(customer, wanted).expect(200));
        List.of(item, shop.newItem(100)).forEach(wanted -> wish(friend, wanted).expect(200));
        String code = customer.post("/me/wishlist/share").expect(200).text("/code");

        Answer comparison = friend.get("/wishlists/" + code).expect(200);

        assertThat(comparison.texts("/inCommon", "productId")).containsExactly(item.productId());
        assertThat(comparison.texts("/onlyTheirs", "productId")).containsExactly(onlyOwners.productId());
        assertThat(customer.post("/me/wishlist/share").text("/code")).isEqualTo(code);
        customer.delete("/me/wishlist/share").expect(204);
        assertThat(customer.post("/me/wishlist/share").text("/code")).isNotEqualTo(code);
        friend.get("/wishlists/" + code).expectProblem(404, "not-found");
    }

    @Test
    void anEmptiedRedisIsFilledAgain() {
        wish(customer, item).expect(200);
        shop.backends().flushRedis();

        assertThat(wished()).containsExactly(item.productId());
        assertThat(shop.bean(0, WishlistSets.class).read(customerId)).contains(Set.of(Long.valueOf(item.productId())));
    }

    @Test
    void aSlowReaderCannotStoreAnOldCopy() {
        wish(customer, item).expect(200);

        shop.bean(0, WishlistSets.class).fill(customerId, new Wishlist.Snapshot(0, Set.of()));

        assertThat(wished()).containsExactly(item.productId());
    }

    @Test
    void aProductThatIsNoLongerSoldStaysUntilItIsRemoved() {
        wish(customer, item).expect(200);
        shop.admin().delete("/admin" + item.path());

        assertThat(customer.get("/me/wishlist").texts("/items", "forSale")).containsExactly("false");
        wish(customer, item).expectProblem(404, "not-found");
        assertThat(customer.delete("/me/wishlist/" + item.productId())
                        .expect(200)
                        .at("/items"))
                .isEmpty();
    }

    @Test
    void aWishlistHasALimit() {
        wish(customer, item).expect(200);
        shop.backends()
                .sql()
                .sql(
                        "INSERT INTO wish WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 199) SELECT ?, i FROM n")
                .param(customerId)
                .update();

        wish(customer, shop.newItem(100)).expectProblem(409, "wishlist-full");
        wish(customer, item).expect(200);
    }

    private static Answer wish(Client who, Item wanted) {
        return who.put("/me/wishlist/" + wanted.productId(), "");
    }

    private List<String> wished() {
        return customer.on(1).get("/me/wishlist").expect(200).texts("/items", "productId");
    }
}
