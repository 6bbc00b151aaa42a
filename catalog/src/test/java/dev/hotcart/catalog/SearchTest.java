package dev.hotcart.catalog;

import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.net.URLEncoder;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SearchTest {

    private static final String SHIRT = "Men's running shirt, size XL";
    private static final String BOTTLE = "不锈钢保温杯 500ml";
    private static final String COFFEE = "The Café blend";
    private static final String TEA = "Зелёный чай 绿茶";

    private static final TestShop shop = TestShop.shared();
    private static final String parent = category("null");

    @BeforeAll
    static void stockTheShelf() {
        String child = category("\"" + parent + "\"");
        for (String name : List.of(SHIRT, BOTTLE, COFFEE, TEA)) {
            shop.admin()
                    .post(
                            "/admin/products",
                            "{\"name\":\"" + name
                                    + json(
                                            "','categoryId':'%s','variants':[{'sku':'%s','price':1}]}",
                                            child, UUID.randomUUID()))
                    .expect(201);
        }
    }

    static Stream<Arguments> queries() {
        return Stream.of(
                Arguments.of("SHIRT", List.of(SHIRT)),
                Arguments.of("run shi", List.of(SHIRT)),
                Arguments.of("xl", List.of(SHIRT)),
                Arguments.of("the", List.of(COFFEE)),
                Arguments.of("cafe", List.of(COFFEE)),
                Arguments.of("зелен", List.of(TEA)),
                Arguments.of("保温", List.of(BOTTLE)),
                Arguments.of("钢保温杯", List.of(BOTTLE)),
                Arguments.of("杯", List.of(BOTTLE)),
                Arguments.of("杯500", List.of(BOTTLE)),
                Arguments.of("保杯", List.of()),
                Arguments.of("shirt blend", List.of()),
                Arguments.of("-shirt +(\"men's* @3", List.of()),
                Arguments.of("-shirt +(\"men's*", List.of(SHIRT)),
                Arguments.of("' OR 1=1 --", List.of()),
                Arguments.of("*", List.of()),
                Arguments.of("x".repeat(100), List.of()));
    }

    @ParameterizedTest
    @MethodSource("queries")
    void findsWordsPrefixesAndPartsOfChineseNamesAndTakesOperatorsAsText(String query, List<String> names) {
        assertThat(list("&q=" + URLEncoder.encode(query, UTF_8)).texts("/items", "name"))
                .isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            t-shirts | T-Shirt       | Tent
            levis    | Levi’s jeans  | Levers
            levi’s   | Levis jeans   | Levers
            watches  | Watch         | Water
            oneill   | O’Neill       | One
            shirts   | Shirts        | Shirt
            10.5     | Runner 10.5   | 10 socks for 5
            10,5     | Runner 10.5   | 10 socks for 5
            """)
    void pluralsApostrophesAndDecimalsFindTheirProductFirst(String query, String wanted, String newer) {
        String shelf = category("null");
        Stream.of(wanted, newer)
                .forEach(name -> shop.admin()
                        .post(
                                "/admin/products",
                                json(
                                        "{'name':'%s','categoryId':'%s','variants':[{'sku':'%s','price':1}]}",
                                        name, shelf, UUID.randomUUID()))
                        .expect(201));

        assertThat(shop.visitor()
                        .get("/products?category=" + shelf + "&q=" + URLEncoder.encode(query, UTF_8))
                        .text("/items/0/name"))
                .isEqualTo(wanted);
    }

    @Test
    void pagesRunFromTheNewestWithNoGapOrRepeat() {
        Answer first = list("&limit=3");
        Answer second = list("&limit=3&cursor=" + first.text("/nextCursor"));

        assertThat(first.texts("/items", "name")).containsExactly(TEA, COFFEE, BOTTLE);
        assertThat(second.texts("/items", "name")).containsExactly(SHIRT);
        assertThat(second.at("/nextCursor").isNull()).isTrue();
    }

    @Test
    void aBadParameterIsNamed() {
        shop.visitor().get("/products?limit=101").expectInvalid("limit");
        shop.visitor().get("/products?cursor=abc").expectInvalid("cursor");
        shop.visitor().get("/products?category=abc").expectInvalid("category");
        shop.visitor().get("/products?q=" + "x".repeat(101)).expectInvalid("q");
        shop.visitor().get("/products/abc").expectProblem(404, "not-found");
    }

    private static Answer list(String parameters) {
        return shop.visitor().get("/products?category=" + parent + parameters).expect(200);
    }

    private static String category(String parentId) {
        return shop.admin()
                .post("/admin/categories", json("{'name':'Shelf','parentId':%s}", parentId))
                .expect(201)
                .id();
    }
}
