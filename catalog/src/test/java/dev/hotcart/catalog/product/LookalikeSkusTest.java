package dev.hotcart.catalog.product;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.catalog.Appearance;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

class LookalikeSkusTest {

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();
    private final JdbcClient sql = shop.backends().sql();
    private final String id = UUID.randomUUID().toString();
    private final String mug = "MUG " + id;

    @ParameterizedTest
    @ValueSource(strings = {"MUG %s ", " MUG %s", "MUG  %s", "MUG\u00A0%s", "M\u200BUG %s", "\uFEFFMUG %s \u00AD"})
    void aLookalikeIsRefusedAndTheFirstIsNamed(String form) {
        String lookalike = form.formatted(id);
        assertNames(admin.post("/admin/products", draft(mug, lookalike)), mug);

        String path = "/admin/products/"
                + admin.post("/admin/products", draft(mug)).expect(201).id();

        assertNames(admin.post("/admin/products", draft(lookalike)), mug);
        assertNames(admin.put(path, draft(lookalike, mug)), mug);
    }

    @Test
    void ofSimultaneousLookalikesOneWins() {
        assertThat(tally(atOnce(6, i -> admin.on(i).post("/admin/products", draft(mug + " ".repeat(i))))))
                .isEqualTo(Map.of("201", 1, "409 sku-taken", 5));
    }

    @Test
    void lookalikesFromBeforeTheMigrationStayEditable() {
        String first = admin.post("/admin/products", draft(mug)).expect(201).id();
        Item second = shop.newItem(100);
        sql.sql("ALTER TABLE variant DROP KEY one_per_appearance, DROP appearance, DROP lookalike_number")
                .update();
        insert(mug + " ", second);
        insert(mug + "\u200B", second);

        new ResourceDatabasePopulator(
                        new ClassPathResource("db/migration/catalog/V2026.12.26.2330__sku_appearance.sql"))
                .execute(shop.bean(0, DataSource.class));

        admin.put("/admin/products/" + first, draft(mug)).expect(200);
        assertThat(admin.put("/admin" + second.path(), draft(mug + "\u200B", mug + " "))
                        .expect(200)
                        .texts("/variants", "sku"))
                .containsExactly(mug + "\u200B", mug + " ");
        assertNames(admin.post("/admin/products", draft(" " + mug)), mug);
    }

    @Test
    void javaAndMysqlAgreeOnEveryCharacter() {
        Item item = shop.newItem(100);
        // The planes in between hold only ideographs, or nothing.
        int[] characters = IntStream.concat(IntStream.range(' ', 0x20000), IntStream.range(0xE0000, 0xE2000))
                .filter(character -> Character.getType(character) != Character.SURROGATE)
                .toArray();
        List<String> skus = new ArrayList<>(List.of("\u200B", "\u3000" + id + " \u200B "));
        for (int from = 0; from < characters.length; from += 56) {
            skus.add(from + ":" + new String(characters, from, Math.min(56, characters.length - from)));
        }
        MultiRowInsert rows = new MultiRowInsert("variant (sku, product_id, position, price, options, retired)");
        skus.forEach(sku -> rows.add(sku, item.productId(), 1, 1, "{}", true));
        rows.execute(shop.bean(0, JdbcTemplate.class));

        assertThat(sql.sql("SELECT sku, appearance FROM variant WHERE product_id = ? AND retired")
                        .param(item.productId())
                        .query()
                        .listOfRows())
                .hasSameSizeAs(skus)
                .allSatisfy(row ->
                        assertThat(row.get("appearance")).isEqualTo(Appearance.of(String.valueOf(row.get("sku")))));
    }

    private void insert(String sku, Item owner) {
        sql.sql(
                        "INSERT INTO variant (sku, product_id, position, price, options, retired) VALUES (?, ?, 1, 1, '{}', FALSE)")
                .params(sku, owner.productId())
                .update();
    }

    private static void assertNames(Answer answer, String first) {
        assertThat(answer.expectProblem(409, "sku-taken").text("/skus/0")).isEqualTo(first);
    }

    private static String draft(String... skus) {
        return json(
                "{'name':'Mug','variants':[%s]}",
                Stream.of(skus)
                        .map(sku -> json("{'sku':'%s','price':100}", sku))
                        .collect(joining(",")));
    }
}
